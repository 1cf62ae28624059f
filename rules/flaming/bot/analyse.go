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
	Cost Cost
	// AtLeast is true if the board defeated the search. Then the cost's Tiles is a lower bound, and its rolls are not known.
	AtLeast bool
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
	var all []Judgement
	for _, r := range appraise(&view, moves) {
		all = append(all, Judgement{Move: r.move, Chance: fraction(r.chance)})
	}
	findCosts(view, all, analysisCostSteps)
	slices.SortStableFunc(all, func(a, b Judgement) int {
		return cmp.Or(cmp.Compare(b.Chance, a.Chance), cmp.Compare(a.Cost.Tiles, b.Cost.Tiles))
	})
	return all
}

// Chance is what Analyse gives for one legal move, without the work on the others.
func Chance(view flaming.View, move flaming.Move) float64 {
	return fraction(appraise(&view, []flaming.Move{move})[0].chance)
}

func appraise(view *flaming.View, moves []flaming.Move) []rating {
	a := newAppraisal(view, moves, max(1, min(analysisGuesses, analysisPlayouts/len(view.Moves()))), 0)
	for !a.done() {
		a.step()
	}
	return a.ratings()
}

// findCosts shares steps evenly among the moves, so that one that is out of reach does not starve the rest. Each gets at least one.
func findCosts(view flaming.View, all []Judgement, steps int) {
	costings := map[int]*Costing{}
	for i := range all {
		costings[i] = NewCosting(view, all[i].Move)
	}
	for steps > 0 && len(costings) > 0 {
		steps -= len(costings)
		for i, costing := range costings {
			cost, exact := costing.Step()
			all[i].Cost, all[i].AtLeast = cost, !exact
			if exact {
				delete(costings, i)
			}
		}
	}
}
