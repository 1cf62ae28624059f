package referee

import "pyramids/internal/match"

// author is who brought a change about.
type author uint8

const (
	byPerson author = iota
	byComputer
	byItself // an automatic move, which follows a person's
)

// mode is one way of having a game: in play, as a lesson, as a replay, as a try at a level. Each has a file of its own.
type mode interface {
	// accept may refuse a person's move that the rules allow.
	accept(r *Referee, move match.Move) error
	// search finds a computer's move.
	search(r *Referee) match.Search
	// ended gives the phase of a game in which nobody is to move.
	ended(r *Referee) (Phase, bool)
	// assess works out how the game stands, as when its position has come from another window.
	assess()
	// keep follows each change.
	keep(r *Referee, by author)
	tick(r *Referee, seconds float64, attending bool)
	noteHelp(r *Referee)
	noteUndo(r *Referee)
	allowsUndo() bool
	followsUp() bool
	hidesHands() bool
}

// unkept is what a mode does unless it says otherwise: it accepts any move, and keeps nothing.
type unkept struct{}

func (unkept) accept(*Referee, match.Move) error { return nil }
func (unkept) keep(*Referee, author)             {}
func (unkept) tick(*Referee, float64, bool)      {}
func (unkept) noteHelp(*Referee)                 {}
func (unkept) noteUndo(*Referee)                 {}
func (unkept) assess()                           {}
func (unkept) allowsUndo() bool                  { return false }
func (unkept) followsUp() bool                   { return true }
func (unkept) hidesHands() bool                  { return true }

func (unkept) search(r *Referee) match.Search {
	return r.game.Search(r.game.Players()[r.Actor()].Level)
}
