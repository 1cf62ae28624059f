package referee

import "slices"

// Undoable reports whether the game has undo at all. With secret hands it would give tiles away.
func (r *Referee) Undoable() bool { return r.mode.allowsUndo() && !r.Secret() && r.People() > 0 }

// lastChoice is the index of the last move that a person made, or -1.
func (r *Referee) lastChoice() int {
	index := r.played() - 1
	for index >= 0 && (!r.isPerson(r.game.ActorAt(index)) || r.isAutomatic(index)) {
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

// Undo takes back the last move that a person made, and the computers' and automatic moves since.
func (r *Referee) Undo() {
	if r.CanUndo() {
		r.rewind(r.lastChoice(), Undone)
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
	r.mode.noteUndo(r)
	r.changed(byPerson)
	r.watcher.Jumped(cause)
}

// Redo makes the last undone move again, with any automatic moves that followed it.
func (r *Referee) Redo() {
	if !r.CanRedo() {
		return
	}
	_ = r.make(r.game.MoveAt(r.played()), byPerson) // it was made once, so it cannot be refused
	for r.CanRedo() && r.isAutomatic(r.played()) {
		_ = r.make(r.game.MoveAt(r.played()), byItself)
	}
}

func (r *Referee) isAutomatic(index int) bool {
	return index > 0 && slices.Contains(r.game.Noted().Automatic, index)
}

// noteAutomatic records how a move was made, and forgets the moves that it has replaced.
func (r *Referee) noteAutomatic(index int, automatic bool) {
	played, undone := r.game.Position()
	notes := r.game.Noted()
	notes.Automatic = slices.DeleteFunc(slices.Clone(notes.Automatic), func(i int) bool { return i == index || i >= played+undone })
	if automatic {
		notes.Automatic = append(notes.Automatic, index)
	}
}
