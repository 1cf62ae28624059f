package local

import (
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/seat"
)

// undoable reports whether the game has undo at all. With secret hands it would give tiles away.
func (s *Seat) undoable() bool { return s.mode.allowsUndo() && !s.secret() && s.People() > 0 }

// lastChoice is the index of the last move that a person made, or -1.
func (s *Seat) lastChoice() int {
	index := s.Played() - 1
	for index >= 0 && (!s.isPerson(s.game.ActorAt(index)) || s.isAutomatic(index)) {
		index--
	}
	return index
}

// CanUndo reports whether there is a move to take back.
func (s *Seat) CanUndo() bool { return s.undoable() && s.lastChoice() >= 0 }

// CanRedo reports whether there is a move to make again.
func (s *Seat) CanRedo() bool {
	_, undone := s.game.Position()
	return undone > 0 && s.undoable() && s.Phase().CanMove()
}

// Undo takes back the last move that a person made, and the computers' and automatic moves since.
func (s *Seat) Undo() {
	if s.CanUndo() {
		s.rewind(s.lastChoice(), seat.Undone)
	}
}

// Undone is the move that Redo would make.
func (s *Seat) Undone() match.Move { return s.game.MoveAt(s.Played()) }

// Restart takes back every move. They stay for Redo, so a slip of the finger costs nothing.
func (s *Seat) Restart() {
	if s.CanUndo() {
		s.rewind(0, seat.Restarted)
	}
}

// GoBack returns to the position after so many moves.
func (s *Seat) GoBack(moves int) {
	if s.undoable() && moves >= 0 && moves < s.Played() {
		s.rewind(moves, seat.WentTo)
	}
}

func (s *Seat) rewind(moves int, cause seat.Cause) {
	s.game.Seek(moves)
	s.mode.noteUndo()
	s.changed(byPerson)
	s.listener.Jumped(cause)
}

// Redo makes the last undone move again, with any automatic moves that followed it.
func (s *Seat) Redo() {
	if !s.CanRedo() {
		return
	}
	by := byPerson
	if s.isShown(s.Played()) {
		by = bySolver
	}
	_ = s.make(s.game.MoveAt(s.Played()), by) // it was made once, so it cannot be refused
	for s.CanRedo() && s.isAutomatic(s.Played()) {
		_ = s.make(s.game.MoveAt(s.Played()), byItself)
	}
}

func (s *Seat) isAutomatic(index int) bool {
	return index > 0 && slices.Contains(s.game.Noted().Automatic, index)
}

// noteAuthor records how a move was made, and forgets the moves that it has replaced.
func (s *Seat) noteAuthor(index int, by author) {
	played, undone := s.game.Position()
	noted := func(indices []int, kind author) []int {
		indices = slices.DeleteFunc(slices.Clone(indices), func(i int) bool { return i == index || i >= played+undone })
		if by == kind {
			return append(indices, index)
		}
		return indices
	}
	notes := s.game.Noted()
	notes.Automatic = noted(notes.Automatic, byItself)
	notes.Shown = noted(notes.Shown, bySolver)
}
