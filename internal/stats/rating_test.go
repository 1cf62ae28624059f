package stats

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pyramids/rules"
)

func TestAWinNeverLowersARatingNorALossRaisesIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, winRate := range []float64{0, 0.5, 1} {
		var skill Skill
		for range 1000 {
			before, won := skill.Rating(), random.Float64() < winRate
			others := slices.Repeat([]int{Anchor(rules.Computers()[random.IntN(6)])}, 1+random.IntN(5))
			skill.Add(won, others, random.IntN(2) == 0)
			if after := skill.Rating(); won && after.Points < before.Points || !won && after.Points > before.Points {
				t.Fatalf("won %v against %v: from %v to %v", won, others, before, after)
			}
		}
	}
}

func TestAShortOrCrowdedLossCostsLess(t *testing.T) {
	cost := func(players int, short bool) int {
		var skill Skill
		skill.Add(false, slices.Repeat([]int{firstGuess}, players-1), short)
		return firstGuess - skill.Rating().Points
	}
	for players := 2; players <= 6; players++ {
		if cost(players, true) >= cost(players, false) || players > 2 && cost(players, false) >= cost(players-1, false) {
			t.Errorf("among %d a loss costs %d, and a short one %d", players, cost(players, false), cost(players, true))
		}
	}
}

// The outcomes are drawn from the anchors. build/ratings has real games.
func TestThirtyDuelsPlaceAPlayer(t *testing.T) {
	const people = 400
	random := rand.New(rand.NewPCG(3, 4))
	for _, level := range rules.Computers() {
		placed := 0
		for range people {
			var skill Skill
			for range 30 {
				rival := []int{Anchor(skill.NextRival())}
				skill.Add(random.Float64() < Chance(Anchor(level), rival, 1), rival, false)
			}
			if Nearest(skill.Rating().Points) == level {
				placed++
			}
		}
		if 3*placed < 2*people {
			t.Errorf("%s: %d of %d", level, placed, people)
		}
	}
}

func BenchmarkRoster(b *testing.B) {
	results := slices.Repeat([]Result{duel(rules.Adept, true, false), duel(rules.Adept, false, false)}, 500)
	for i := range results {
		results[i].ID = string(rune('a' + i))
	}
	for b.Loop() {
		NewRoster(rules.Player{}, nil, results, nil)
	}
}
