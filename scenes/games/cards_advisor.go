package games

import (
	"slices"

	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// advisorSteps is the most work that one question gets: some ten seconds of one core.
const advisorSteps = 100_000

// advisor keeps up with whether the game can be won, a little work a frame.
type advisor struct {
	solver   solver.Solver
	position solitaire.State
	verdict  solver.Verdict
	line     []solitaire.Move
	review   *solver.Review // of a position that cannot be won, once it is asked for
	reviewed bool
	steps    int
}

// follow abandons any search under way. A player who keeps to the line needs no new one,
// and neither does one who plays on in a game that cannot be won.
func (a *advisor) follow(now solitaire.State) {
	before := a.position
	a.position, a.review, a.reviewed, a.steps = now, nil, false, 0
	leadsHere := func(move solitaire.Move) bool {
		next, _, _ := before.Apply(move)
		return next == now
	}
	switch {
	case len(a.line) > 0 && leadsHere(a.line[0]):
		a.line = a.line[1:]
	case a.verdict == solver.Unwinnable && slices.ContainsFunc(before.Moves(), leadsHere):
	default:
		a.verdict, a.line = solver.Unknown, nil
		a.solver.Start(now)
	}
}

// gaveUp reports whether the advisor has given up without an answer.
func (a *advisor) gaveUp() bool { return a.steps >= advisorSteps }

// busy reports whether there is still work to do on the verdict.
func (a *advisor) busy() bool { return a.verdict == solver.Unknown && !a.gaveUp() }

// step reports whether the work on the verdict is over.
func (a *advisor) step() bool {
	if !a.busy() {
		return true
	}
	a.verdict = a.solver.Step()
	switch a.verdict {
	case solver.Winnable:
		a.line = a.solver.Line()
	case solver.Unknown:
		a.steps++
	}
	return !a.busy()
}

// stepReview reports whether the work is over on the line to a win, or on where the last one was left.
func (a *advisor) stepReview(game *solitaire.Game) bool {
	if !a.step() {
		return false
	}
	if a.verdict != solver.Unwinnable || a.reviewed || a.gaveUp() {
		return true
	}
	if a.review == nil {
		earlier := make([]solitaire.State, len(game.Played())) // the last position has its verdict already
		for i := range earlier {
			earlier[i] = game.After(i)
		}
		a.review = solver.NewReview(earlier)
	}
	a.reviewed = a.review.Step()
	if !a.reviewed {
		a.steps++
	}
	return a.reviewed
}

func (a *advisor) lastWinnable() (index int, better []solitaire.Move, ok bool) {
	return a.review.LastWinnable()
}
