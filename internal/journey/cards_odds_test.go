package journey_test

import (
	"maps"
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// chooser is a reading of "takes a removal at random".
type chooser func(r *rules.Random, removals []solitaire.Move) solitaire.Move

var choosers = map[string]chooser{
	"any removal": anyRemoval,
	"kings first": func(r *rules.Random, removals []solitaire.Move) solitaire.Move {
		king := slices.IndexFunc(removals, func(m solitaire.Move) bool { return m.Low == solitaire.NoCard })
		if king >= 0 {
			return removals[king]
		}
		return anyRemoval(r, removals)
	},
	"any card, then any partner": func(r *rules.Random, removals []solitaire.Move) solitaire.Move {
		var cards []solitaire.Card
		for _, m := range removals {
			cards = append(cards, m.Cards()...)
		}
		slices.Sort(cards)
		cards = slices.Compact(cards)
		card := cards[r.Below(len(cards))]
		return anyRemoval(r, slices.DeleteFunc(removals, func(m solitaire.Move) bool { return m.Low != card && m.High != card }))
	},
}

func anyRemoval(r *rules.Random, removals []solitaire.Move) solitaire.Move {
	return removals[r.Below(len(removals))]
}

func (l cardLevel) isMetAtRandom(r *rules.Random, choose chooser) bool {
	s := l.start
	for played := 0; l.allows(played + 1); played++ {
		move := s.StockMove()
		removals := slices.DeleteFunc(s.Moves(), func(m solitaire.Move) bool { return m == move })
		if len(removals) > 0 {
			move = choose(r, removals)
		}
		next, _, err := s.Apply(move)
		if err != nil || l.isMet(next) {
			return err == nil
		}
		s = next
	}
	return false
}

func TestRandomPlaySeldomMeetsALaterCardGoal(t *testing.T) {
	const tries, mostInAHundred = 1000, 15 // well under the one in five that is promised
	r := rules.Random(1)
	for _, l := range cardLevels(t) {
		if l.Stretch < 3 {
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(choosers)) {
			met := 0
			for range tries {
				if l.isMetAtRandom(&r, choosers[name]) {
					met++
				}
			}
			if 100*met > mostInAHundred*tries {
				t.Errorf("%s: %q met the goal %d times in %d", l.ID, name, met, tries)
			}
		}
	}
}

func TestRandomPlayOftenMeetsTheFirstCardGoal(t *testing.T) {
	r, first, met := rules.Random(1), cardLevels(t)[0], 0
	for range 100 {
		if first.isMetAtRandom(&r, anyRemoval) {
			met++
		}
	}
	if met < 25 || met > 90 {
		t.Errorf("it met the goal %d times in 100", met)
	}
}
