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
	better    []solitaire.Move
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
		r.low, r.better = middle+1, throughFirstChoice(r.positions[middle], r.solver.Line())
	case Unwinnable:
		r.high = middle
	}
	return r.low == r.high
}

// throughFirstChoice goes on past any free kings, since taking one is never wrong and so teaches nothing.
func throughFirstChoice(position solitaire.State, line []solitaire.Move) []solitaire.Move {
	var b board
	b.lay(position)
	free := b.freeKings(false)
	if i := slices.IndexFunc(line, func(m solitaire.Move) bool { return !slices.Contains(free, m) }); i >= 0 {
		return line[:i+1]
	}
	return line
}

// LastWinnable is, once Step is done, the last winnable position and how a win from it starts: any free kings,
// and then one more move. ok is false if the game never could be won.
func (r *Review) LastWinnable() (index int, better []solitaire.Move, ok bool) {
	return max(r.low-1, 0), r.better, r.low > 0
}
