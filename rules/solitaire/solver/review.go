package solver

import (
	"slices"

	"pyramids/rules/solitaire"
)

// Review finds where a game was thrown. No move makes a lost game winnable, so it bisects.
type Review struct {
	positions []solitaire.State
	solver    Solver
	searching bool
	// Positions before low are winnable, and those from high on are not.
	low, high int
	line      []solitaire.Move
}

// NewReview reviews one game, in which positions[i] is the position after i moves.
func NewReview(positions []solitaire.State) *Review {
	return &Review{positions: slices.Clone(positions), high: len(positions)}
}

// Step does a short piece of the work.
func (r *Review) Step() (done bool) {
	if r.low == r.high {
		return true
	}
	middle := (r.low + r.high) / 2
	if !r.searching {
		r.solver.Start(r.positions[middle])
	}
	verdict := r.solver.Step()
	r.searching = verdict == Unknown
	switch verdict {
	case Winnable:
		r.low, r.line = middle+1, r.solver.Line()
	case Unwinnable:
		r.high = middle
	}
	return r.low == r.high
}

// LastWinnable is, once Step is done, the last winnable position and a line that wins from it.
// ok is false if the game never could be won.
func (r *Review) LastWinnable() (index int, line []solitaire.Move, ok bool) {
	return max(r.low-1, 0), r.line, r.low > 0
}
