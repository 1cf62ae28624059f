package referee

// Undoable reports whether the game has undo at all. With secret hands it would give tiles away.
func (r *Referee) Undoable() bool { return r.mode.allowsUndo() && !r.Secret() && r.People() > 0 }

// lastChoice is the index of the last move that a person made, or -1.
func (r *Referee) lastChoice() int {
	index := r.played() - 1
	for index >= 0 && !r.isPerson(r.game.ActorAt(index)) {
		index--
	}
	return index
}

// CanUndo reports whether there is a move to take back.
func (r *Referee) CanUndo() bool { return r.Undoable() && r.lastChoice() >= 0 }

// CanRedo reports whether there is a move to make again.
func (r *Referee) CanRedo() bool {
	_, undone := r.game.Position()
	return undone > 0 && r.Undoable() && (r.Phase() == PersonToMove || r.Phase() == DeadEnd)
}

// Undo takes back the last move that a person made, and the computers' moves since.
func (r *Referee) Undo() {
	if r.CanUndo() {
		r.rewind(r.lastChoice(), Undone)
	}
}

// Redo makes the last undone move again.
func (r *Referee) Redo() {
	if r.CanRedo() {
		_ = r.make(r.game.MoveAt(r.played()), byPerson) // it was made once, so it cannot be refused
	}
}

// Restart takes back every move. They stay for Redo, so a slip of the finger costs nothing.
func (r *Referee) Restart() {
	if r.CanUndo() {
		r.rewind(0, Restarted)
	}
}

// GoBack returns to the position after so many moves.
func (r *Referee) GoBack(moves int) {
	if r.Undoable() && moves >= 0 && moves < r.played() {
		r.rewind(moves, WentTo)
	}
}

func (r *Referee) rewind(moves int, cause Cause) {
	r.game.Seek(moves)
	if r.game.Customs().UndoIsHelp {
		r.game.Noted().Helped = true
	}
	r.changed(byPerson)
	r.watcher.Jumped(cause)
}
