// Package race is several people at the same solitaire deal at once: who can still move, when it ends, and who comes where.
// Its times are seconds from the start, which the caller keeps.
package race

import (
	"cmp"
	"slices"

	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// Status is whether a racer can still make progress.
type Status string

const (
	Racing  Status = "racing"
	Stuck   Status = "stuck"
	Retired Status = "retired"
	Won     Status = "won"
)

// Racer is one seat's game.
type Racer struct {
	*solitaire.Game
	Status Status
	// Moved is the time of the last move, and Scored that of the last to raise the score.
	Moved, Scored float64
}

// Race is changed only by its methods.
type Race struct {
	Racers []Racer
	timeUp bool
}

// New gives each of so many racers the deal.
func New(deal rules.Deal, o solitaire.Options, count int) *Race {
	r := &Race{Racers: make([]Racer, count)}
	for i := range r.Racers {
		r.Racers[i] = Racer{Game: solitaire.NewGame(deal, o), Status: Racing}
	}
	return r
}

// Deal finds a winnable deal from a number on. It is an Easy one if the rules have any, as a race has no undo.
func Deal(first rules.Deal, o solitaire.Options) (rules.Deal, bool) {
	for _, grade := range []rules.Grade{rules.Easy, rules.Ungraded} {
		for dealer := solver.NewDealer(first, o, grade); !dealer.Exhausted(); {
			if deal, found := dealer.Step(); found {
				return deal, true
			}
		}
	}
	return 0, false
}

func (r *Race) has(status Status) bool {
	return slices.ContainsFunc(r.Racers, func(racer Racer) bool { return racer.Status == status })
}

// Over is true at the first win, once nobody is still racing, and when time is up.
func (r *Race) Over() bool { return r.timeUp || r.has(Won) || !r.has(Racing) }

// Object says why a seat cannot make a move, if it cannot. One who is stuck may still draw, to no purpose.
func (r *Race) Object(seat rules.Seat, move solitaire.Move) error {
	switch racer := r.Racers[seat]; {
	case r.Over():
		return rules.Refuse("The race is over.")
	case racer.Status == Retired:
		return rules.Refuse("You have stopped racing.")
	case len(racer.Played()) == rules.MaxMoves:
		return rules.Refuse("A game cannot run past %d moves.", rules.MaxMoves)
	default:
		return racer.Now().Object(move).Err()
	}
}

// Move makes a move at some time. A refused one changes nothing.
func (r *Race) Move(seat rules.Seat, move solitaire.Move, at float64) error {
	if err := r.Object(seat, move); err != nil {
		return err
	}
	racer := &r.Racers[seat]
	if _, err := racer.Play(move); err != nil {
		return err
	}
	racer.Thin()
	racer.Moved = at
	if move.Action == solitaire.Remove {
		racer.Scored = at
	}
	if racer.Now().Status() == solitaire.Won {
		racer.Status = Won
	} else if solver.Stuck(racer.Now()) {
		racer.Status = Stuck
	}
	return nil
}

// CanRetire reports whether Retire would change anything.
func (r *Race) CanRetire(seat rules.Seat) bool { return !r.Over() && r.Racers[seat].Status == Racing }

// Retire stops a racer, who keeps their score.
func (r *Race) Retire(seat rules.Seat) {
	if r.CanRetire(seat) {
		r.Racers[seat].Status = Retired
	}
}

// TimeUp ends the race as it stands.
func (r *Race) TimeUp() { r.timeUp = true }

// Places puts a winner first, then the best score, and then whoever reached that score sooner.
func (r *Race) Places() []int {
	return rules.Places(r.Racers, func(a, b Racer) int {
		return cmp.Or(rules.TrueFirst(a.Status == Won, b.Status == Won), b.Now().Score()-a.Now().Score(), cmp.Compare(a.Scored, b.Scored))
	})
}
