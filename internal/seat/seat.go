// Package seat is all that a screen knows of a game: it sends a move, is answered later, and receives views and events.
package seat

import (
	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// Seat is a place at a game, on this device or another. It is for one goroutine.
type Seat interface {
	View() match.View
	// Recent is what the latest moves did, oldest first.
	Recent() []match.Events
	Phase() Phase
	// Record is the whole game, once nothing is hidden.
	Record() (rules.Record, bool)
	Offers() Offers
	// Send asks for a move. The listener is told that it was made or refused, at once or during a later Tick.
	Send(move match.Move)
	Listen(listener Listener)
	// Tick lets time pass. The player is attending while the game is in front and has the focus.
	Tick(seconds float64, attending bool)
}

// Listener is told of each change, once View has it.
type Listener interface {
	Moved(events match.Events)
	// Jumped follows any change other than a move.
	Jumped(cause Cause)
	Refused(move match.Move, refusal referee.Refusal)
}

// Deaf is the listener of a seat that has none yet.
type Deaf struct{}

func (Deaf) Moved(match.Events)                  {}
func (Deaf) Jumped(Cause)                        {}
func (Deaf) Refused(match.Move, referee.Refusal) {}

// Phase is what a seat is waiting for.
type Phase uint8

const (
	Watching Phase = iota // nobody here chooses the moves
	ToMove
	Waiting  // for another seat's move
	HandOver // the next person must take the screen
	DeadEnd  // the player may go back, or give up
	Over
	Judging // a try's last move is being weighed against its goal
	Failed  // a try's goal is out of reach
)

// CanMove is true at a dead end too, where drawing on does no harm.
func (p Phase) CanMove() bool { return p == ToMove || p == DeadEnd }

// Cause is why a game changed other than by a move.
type Cause uint8

const (
	Undone Cause = iota
	Restarted
	WentTo
	Reseated
	ScreenPassed
	FollowedMoves // another window has played on
	FollowedEnd   // another window has finished the game, or given it up
	Forked        // another window has played on differently, and both games are kept
	CaughtUp      // moves were made elsewhere, too many to show one by one
)

// Offers is what a seat can do just now besides moving. Each is nil unless it is on offer.
type Offers struct {
	Undo     Undo
	Follower Follower
	Passing  Passing
	Help     Help
	Computer Computer
	Counting Counting
}

// Undo takes moves back.
type Undo interface {
	CanUndo() bool
	CanRedo() bool
	Undo()
	Redo()
	// Undone is the move that has just been taken back.
	Undone() match.Move
	// SendOnward is Send for a move that the player's last choice asked for. It is undone with that choice.
	SendOnward(move match.Move)
}

// Follower makes the move that costs nothing after the last, if there is one. It is undone with that one.
type Follower interface{ FollowUp() }

// Passing is for people who share a screen and hide their hands.
type Passing interface {
	TakeScreen()
	HideHand()
}

// Help allows hints.
type Help interface {
	// NoteHelp records that advice has been shown.
	NoteHelp()
	// SendShown is Send for a move of a solution that the player only watches.
	SendShown(move match.Move)
}

// Computer is one that is to move, and that thinks in the screen's frames.
type Computer interface {
	Think() match.Search
	SendForComputer(move match.Move)
}

// Counting remembers a solitaire's cards. A tile game needs none, as its view forgets nothing.
type Counting interface{ Memory() solitaire.Memory }
