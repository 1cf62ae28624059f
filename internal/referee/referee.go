// Package referee says whose move it is, what is legal, and what each seat may be told.
// A game on one device and a server run the same referee. It knows no store, words or engine.
package referee

import (
	"pyramids/internal/match"
	"pyramids/rules"
)

// Referee is in charge of one game. It is for one goroutine.
type Referee struct{ game match.Match }

// New takes charge of a game.
func New(game match.Match) Referee { return Referee{game} }

// Played is how many moves have been made.
func (r Referee) Played() int {
	played, _ := r.game.Position()
	return played
}

// Actor is the seat that must move now.
func (r Referee) Actor() rules.Seat { return r.game.ActorAt(r.Played()) }

// Over reports whether the game is won, so that nothing is hidden any more.
func (r Referee) Over() bool { return r.game.Won() }

// Check gives the Refusal of a move that a seat chose after so many moves, or nil.
// Another seat's move is refused unread, since an objection would say what is in the hand.
func (r Referee) Check(seat rules.Seat, played int, move match.Move) error {
	if played != r.Played() {
		return Refusal{Reason: Stale}
	}
	if seat != r.Actor() && !r.Over() {
		return Refusal{Reason: Turn}
	}
	if objection := r.game.Objection(move); objection != (match.Objection{}) {
		return Refusal{Reason: Illegal, Objection: objection}
	}
	if played == rules.MaxMoves {
		return Refusal{Reason: TooLong}
	}
	return nil
}

// Move makes a move that Check allows.
func (r Referee) Move(seat rules.Seat, played int, move match.Move) error {
	if err := r.Check(seat, played, move); err != nil {
		return err
	}
	return r.game.Make(move)
}

// Reason is why a move was not made.
type Reason string

const (
	Stale   Reason = "stale" // the game has moved on since it was chosen
	Turn    Reason = "turn"
	Illegal Reason = "illegal"
	TooLong Reason = "tooLong" // the game has reached rules.MaxMoves
	// A lesson and a level refuse more than the rules do.
	NotAsked   Reason = "notAsked"
	OutOfReach Reason = "outOfReach"
)

// Refusal is a move that was not made. Whoever shows it chooses the words.
type Refusal struct {
	Reason    Reason          `json:"reason"`
	Objection match.Objection `json:"objection,omitzero"`
}

func (r Refusal) Error() string { return string(r.Reason) }
