package main

import (
	"fmt"
	"math/rand/v2"

	"pyramids/internal/stats"
	"pyramids/rules"
)

const (
	duels       = 30
	drawnPeople = 10_000
)

// rates is how often the first level of a pair beats the second.
type rates map[[2]rules.Level]float64

func (r rates) set(level, other rules.Level, rate float64) {
	r[[2]rules.Level{level, other}], r[[2]rules.Level{other, level}] = rate, 1-rate
}

// measureRates plays each pair of fast levels. Master's rates are the arena's where it has them, and else follow from the anchors.
func measureRates(t *table, games int) rates {
	r := rates{}
	for i, level := range fast {
		for _, weaker := range fast[:i] {
			won := 0
			for range games {
				if t.duel(level, weaker) {
					won++
				}
			}
			r.set(level, weaker, float64(won)/float64(games))
			fmt.Printf("%s beats %s in %d of %d; the anchors expect %.1f%%\n", level, weaker, won, games, 100*expected(level, weaker))
		}
		r.set(level, level, 0.5)
		r.set(rules.Master, level, expected(rules.Master, level))
	}
	r.set(rules.Master, rules.Master, 0.5)
	r.set(rules.Master, rules.Vizier, 0.808)
	r.set(rules.Master, rules.Adept, 0.997)
	return r
}

func expected(level, other rules.Level) float64 {
	return stats.Chance(stats.Anchor(level), []int{stats.Anchor(other)}, 1)
}

// placed is how many of so many people are nearest to a level after their duels against the suggested rivals.
func placed(level rules.Level, people int, beats func(rival rules.Level) bool) (count int) {
	for range people {
		var skill stats.Skill
		for range duels {
			rival := skill.NextRival()
			skill.Add(beats(rival), []int{stats.Anchor(rival)}, false)
		}
		if stats.Nearest(skill.Rating().Points) == level {
			count++
		}
	}
	return count
}

// printPlacings reports whether two in three of each level's drawn people are placed rightly.
func printPlacings(t *table, games, people int) bool {
	random := rand.New(rand.NewPCG(uint64(t.next), 0))
	r, enough := measureRates(t, games), true
	draw := func(level, rival rules.Level) bool { return random.Float64() < r[[2]rules.Level{level, rival}] }
	for _, level := range rules.Computers() {
		count := placed(level, drawnPeople, func(rival rules.Level) bool { return draw(level, rival) })
		fmt.Printf("%s, drawn outcomes: %d of %d\n", level, count, drawnPeople)
		enough = enough && 3*count >= 2*drawnPeople
	}
	for _, level := range fast {
		drawn := 0
		count := placed(level, people, func(rival rules.Level) bool {
			if rival != rules.Master {
				return t.duel(level, rival)
			}
			drawn++
			return draw(level, rival)
		})
		fmt.Printf("%s, real games: %d of %d (%d duels against Master were drawn)\n", level, count, people, drawn)
	}
	return enough
}
