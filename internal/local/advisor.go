package local

import (
	"slices"

	"pyramids/internal/match"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// advisorSteps is the most work that one question gets: some ten seconds of one core.
const advisorSteps = 100_000

// Advisor keeps up with whether a solitaire can be won, a little work a frame. It sees the face-down cards,
// so whoever shows its answers must note the help.
type Advisor struct {
	game     match.Cards
	solver   solver.Solver
	position solitaire.State
	verdict  solver.Verdict
	line     []solitaire.Move
	review   *solver.Review // of a position that cannot be won, once it is asked for
	reviewed bool
	steps    int
}

// Advisor sets the solver to follow a solitaire.
func (p *Play) Advisor() *Advisor {
	if p.advisor == nil {
		p.advisor = &Advisor{game: p.game.(match.Cards)}
		p.advisor.follow()
	}
	return p.advisor
}

// follow abandons any search under way. A player who keeps to the line needs no new one,
// and neither does one who plays on in a game that cannot be won.
func (a *Advisor) follow() {
	before, now := a.position, a.game.Now()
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

// Verdict is whether the game can be won, as far as is known.
func (a *Advisor) Verdict() solver.Verdict { return a.verdict }

// Next is the next move of a win, while the verdict is that there is one.
func (a *Advisor) Next() solitaire.Move { return a.line[0] }

// CanFinish reports whether only the stock is left, and can be cleared.
func (a *Advisor) CanFinish() bool { return a.verdict == solver.Winnable && a.position.OnlyStockLeft() }

// GaveUp reports whether the advisor has stopped without an answer.
func (a *Advisor) GaveUp() bool { return a.steps >= advisorSteps }

// Busy reports whether there is still work to do on the verdict.
func (a *Advisor) Busy() bool { return a.verdict == solver.Unknown && !a.GaveUp() }

// Step reports whether the work on the verdict is over.
func (a *Advisor) Step() bool {
	if !a.Busy() {
		return true
	}
	a.verdict = a.solver.Step()
	switch a.verdict {
	case solver.Winnable:
		a.line = a.solver.Line()
	case solver.Unknown:
		a.steps++
	}
	return !a.Busy()
}

// StepReview reports whether the work is over on the line to a win, or on where the last one was left.
func (a *Advisor) StepReview() bool {
	if !a.Step() {
		return false
	}
	if a.verdict != solver.Unwinnable || a.reviewed || a.GaveUp() {
		return true
	}
	if a.review == nil {
		earlier := make([]solitaire.State, len(a.game.Played())) // the last position has its verdict already
		for i := range earlier {
			earlier[i] = a.game.After(i)
		}
		a.review = solver.NewReview(earlier)
	}
	a.reviewed = a.review.Step()
	if !a.reviewed {
		a.steps++
	}
	return a.reviewed
}

// LastChance follows StepReview in a game that cannot be won. There is none if the deal never could be.
func (a *Advisor) LastChance() (played int, ok bool) {
	played, _, ok = a.review.LastWinnable()
	return played, ok
}

// FindPar does a little of the search for the deal's par, and reports whether all is done.
func (a *Advisor) FindPar() bool { return a.game.FindPar() }

// Par is the fewest redeals with which the deal can be won, once FindPar has found them.
func (a *Advisor) Par() (redeals int, known bool) { return a.game.Par() }
