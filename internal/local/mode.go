package local

import (
	"pyramids/internal/match"
	"pyramids/internal/seat"
)

// author is who brought a change about.
type author uint8

const (
	byPerson author = iota
	byComputer
	byItself // an automatic move, which follows a person's
	bySolver // a move of a solution that is being shown
)

// mode is one way of having a game: in play, as a lesson, as a replay, as a try at a level. Each has a file of its own.
type mode interface {
	// accepts may refuse a person's move that the rules allow.
	accepts(move match.Move) bool
	// reply is the move that a computer is to make, if it is not to choose its own.
	reply() match.Move
	// ended gives the phase of a game in which nobody is to move.
	ended() (seat.Phase, bool)
	// assess works out how the game stands, as when its position has come from another window.
	assess()
	// keep follows each change.
	keep(by author)
	tick(seconds float64, attending bool)
	noteHelp()
	noteUndo()
	allowsUndo() bool
	followsUp() bool
	hidesHands() bool
}

// unsaved is what a mode does unless it says otherwise: it accepts any move, and keeps nothing.
type unsaved struct{}

func (unsaved) accepts(match.Move) bool { return true }
func (unsaved) reply() match.Move       { return nil }
func (unsaved) keep(author)             {}
func (unsaved) tick(float64, bool)      {}
func (unsaved) noteHelp()               {}
func (unsaved) noteUndo()               {}
func (unsaved) assess()                 {}
func (unsaved) allowsUndo() bool        { return false }
func (unsaved) followsUp() bool         { return true }
func (unsaved) hidesHands() bool        { return true }
