package journey_test

import (
	"math/bits"
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// promise is a rough guess at how near a position is to the goal. It only orders the search, and so cannot make a false proof.
func (l cardLevel) promise(s solitaire.State) int {
	deck, left, _ := s.Cards()
	layout := s.Layout()
	var inTheWay uint64
	for place, card := range deck {
		if l.asksFor(card) {
			inTheWay |= left & (1 << place)
		}
		if place < len(layout.Places) && inTheWay>>place&1 != 0 {
			inTheWay |= left & layout.Places[place].CoveredBy
		}
	}
	switch {
	case l.Goal.Kind == rules.GoalCards:
		return -bits.OnesCount64(inTheWay)
	case l.Goal.Kind == rules.GoalScore:
		return s.Score()/solitaire.RemovalPoints - 2*bits.OnesCount64(left&layout.Pyramid)
	case s.Goal() == solitaire.Classic:
		return -bits.OnesCount64(left) - 2*bits.OnesCount64(left&layout.Pyramid)
	default:
		return -bits.OnesCount64(left & layout.Pyramid)
	}
}

// reaches searches breadth first by the real rules, and goes on from only the most promising positions of each depth.
func (l cardLevel) reaches(width int) bool {
	type entry struct {
		position solitaire.State
		promise  int
	}
	seen := map[solitaire.State]bool{}
	layer := []entry{{position: l.start}}
	for moves := 1; len(layer) > 0 && l.allows(moves); moves++ {
		var next []entry
		for _, from := range layer {
			for _, move := range from.position.Moves() {
				after, _, err := from.position.Apply(move)
				if err != nil || seen[after] {
					continue
				}
				if l.isMet(after) {
					return true
				}
				seen[after] = true
				next = append(next, entry{after, l.promise(after)})
			}
		}
		slices.SortStableFunc(next, func(a, b entry) int { return b.promise - a.promise })
		layer = next[:min(len(next), width)]
	}
	return false
}

func TestAPlainSearchMeetsEveryCardGoal(t *testing.T) {
	for _, l := range cardLevels(t) {
		if !slices.ContainsFunc([]int{100, 1000, 10_000, 50_000}, l.reaches) {
			t.Errorf("%s: no way to the goal was found", l.ID)
		}
	}
}

func TestThePlainSearchFailsWithFewerMovesThanTheSolution(t *testing.T) {
	for _, l := range cardLevels(t) {
		l.Goal.Moves = len(l.solution) - 1
		if l.reaches(300) {
			t.Errorf("%s: its solution is not the shortest", l.ID)
		}
	}
}
