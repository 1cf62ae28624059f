package bot

import (
	"cmp"
	"slices"

	"pyramids/rules/flaming"
)

const (
	analysisGuesses = 200
	// analysisPlayouts bounds the work on a board laid out with hundreds of moves.
	analysisPlayouts = 20_000
	// analysisCostSteps is some seconds of work. A laid-out tower can need more than anyone would wait for.
	analysisCostSteps = 100_000
)

// Judgement is what the coach makes of one move.
type Judgement struct {
	Move flaming.Move
	// Cost is exact, unless a laid-out board defeats the search. Then it is a lower bound.
	Cost Cost
	// Chance is the mover's estimated chance of winning after it, between equal players, from 0 to 1.
	Chance float64
}

// Analyse judges every legal move in the same guessed games, and lists them best first.
// There are none unless the view's seat is the actor of a game that is not over.
func Analyse(view flaming.View) []Judgement {
	moves := view.Moves()
	if len(moves) == 0 {
		return nil
	}
	a := newAppraisal(&view, moves, analysisGuessesFor(len(moves)), 0)
	for !a.done() {
		a.step()
	}
	var all []Judgement
	spare := analysisCostSteps
	for _, r := range a.ratings() {
		all = append(all, Judgement{Move: r.move, Cost: costWithin(view, r.move, &spare), Chance: fraction(r.chance)})
	}
	slices.SortStableFunc(all, func(a, b Judgement) int {
		return cmp.Or(cmp.Compare(b.Chance, a.Chance), cmp.Compare(a.Cost.Tiles, b.Cost.Tiles))
	})
	return all
}

// Chance is what Analyse gives for one legal move, without the work on the others.
func Chance(view flaming.View, move flaming.Move) float64 {
	a := newAppraisal(&view, []flaming.Move{move}, analysisGuessesFor(len(view.Moves())), 0)
	for !a.done() {
		a.step()
	}
	return fraction(a.ratings()[0].chance)
}

func analysisGuessesFor(moves int) int { return max(1, min(analysisGuesses, analysisPlayouts/moves)) }

// costWithin always takes one step, and more for as long as some are spare.
func costWithin(view flaming.View, move flaming.Move, spare *int) Cost {
	costing := NewCosting(view, move)
	for {
		cost, exact := costing.Step()
		if exact || *spare == 0 {
			return cost
		}
		*spare--
	}
}
