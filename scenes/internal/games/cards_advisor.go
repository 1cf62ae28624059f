package games

import (
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// advisor keeps up with whether the game can be won, a little work a frame.
type advisor struct {
	solver   solver.Solver
	position solitaire.State
	verdict  solver.Verdict
	line     []solitaire.Move

	review   *solver.Review // of a position that cannot be won, once it is asked for
	reviewed bool
}

// follow abandons any search under way. A player who keeps to the line needs no new one.
func (a *advisor) follow(now solitaire.State) {
	before := a.position
	a.position, a.review, a.reviewed = now, nil, false
	if len(a.line) > 0 {
		if next, _, _ := before.Apply(a.line[0]); next == now {
			a.line = a.line[1:]
			return
		}
	}
	a.verdict, a.line = solver.Unknown, nil
	a.solver.Start(now)
}

// step reports whether the verdict is in.
func (a *advisor) step() bool {
	if a.verdict == solver.Unknown {
		if a.verdict = a.solver.Step(); a.verdict == solver.Winnable {
			a.line = a.solver.Line()
		}
	}
	return a.verdict != solver.Unknown
}

// stepReview reports whether all is known: the line to a win, or where the last one was left.
func (a *advisor) stepReview(game *solitaire.Game) bool {
	if !a.step() || a.verdict == solver.Winnable {
		return a.verdict == solver.Winnable
	}
	if a.review == nil {
		positions := make([]solitaire.State, len(game.Played())+1)
		for i := range positions {
			positions[i] = game.After(i)
		}
		a.review = solver.NewReview(positions)
	}
	a.reviewed = a.reviewed || a.review.Step()
	return a.reviewed
}
