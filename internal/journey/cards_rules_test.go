package journey_test

import (
	"strings"
	"testing"

	"pyramids/internal/journey"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// cardLevel is a challenge as these tests read it, with nothing but the rules.
type cardLevel struct {
	journey.Level
	start    solitaire.State
	solution []solitaire.Move
}

func cardLevels(t testing.TB) (levels []cardLevel) {
	for _, l := range journey.Levels() {
		if l.Record.Game != rules.Solitaire {
			continue
		}
		game, err := solitaire.Open(l.Record)
		if err != nil {
			t.Fatal(l.ID, err)
		}
		level := cardLevel{Level: l, start: game.After(0)}
		for _, written := range l.Solution {
			move, err := solitaire.ParseMove(written)
			if err != nil {
				t.Fatal(l.ID, err)
			}
			level.solution = append(level.solution, move)
		}
		levels = append(levels, level)
	}
	if len(levels) != journey.Stretches*journey.BankSize {
		t.Fatalf("there are %d card challenges", len(levels))
	}
	return levels
}

func (l cardLevel) allows(moves int) bool { return l.Goal.Moves == 0 || moves <= l.Goal.Moves }

func (l cardLevel) isMet(s solitaire.State) bool {
	switch l.Goal.Kind {
	case rules.GoalScore:
		return s.Score() >= l.Goal.Count
	case rules.GoalCards:
		deck, left, _ := s.Cards()
		gone := 0
		for place, card := range deck {
			if left>>place&1 == 0 && l.asksFor(card) {
				gone++
			}
		}
		return gone >= l.Goal.Count
	default:
		return s.Status() == solitaire.Won
	}
}

func (l cardLevel) asksFor(card solitaire.Card) bool {
	return l.Goal.Kind == rules.GoalCards && int(card.Rank()) == 1+strings.Index("A23456789TJQK", l.Goal.Rank)
}

func TestEachCardSolutionMeetsItsGoalWithItsLastMove(t *testing.T) {
	for _, l := range cardLevels(t) {
		s := l.start
		for i, move := range l.solution {
			next, _, err := s.Apply(move)
			if err != nil || l.isMet(s) {
				t.Fatalf("%s: move %d, %v, is refused or comes after the goal: %v", l.ID, i+1, move, err)
			}
			s = next
		}
		if !l.isMet(s) || l.Par < len(l.solution) || !l.allows(l.Par) {
			t.Errorf("%s: met %v in %d moves, with par %d and a limit of %d", l.ID, l.isMet(s), len(l.solution), l.Par, l.Goal.Moves)
		}
	}
}
