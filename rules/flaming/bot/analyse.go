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
)

// Judgement is what the coach makes of one move.
type Judgement struct {
	Move flaming.Move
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
	for _, r := range a.ratings() {
		all = append(all, Judgement{Move: r.move, Cost: LeastCost(view, r.move), Chance: fraction(r.chance)})
	}
	slices.SortStableFunc(all, func(a, b Judgement) int {
		return cmp.Or(cmp.Compare(b.Chance, a.Chance), cmp.Compare(a.Cost.Tiles, b.Cost.Tiles))
	})
	return all
}

func analysisGuessesFor(moves int) int { return max(1, min(analysisGuesses, analysisPlayouts/moves)) }
