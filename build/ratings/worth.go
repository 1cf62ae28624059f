package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"pyramids/internal/stats"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// outcome is the ratings of a game's winner and of its losers.
type outcome struct {
	winner int
	losers []int
}

// printWorths seats fast levels at random, and finds the worth that best explains who won.
func printWorths(t *table, games int) {
	random := rand.New(rand.NewPCG(uint64(t.next), 0))
	for _, short := range []bool{false, true} {
		for players := flaming.MinPlayers; players <= flaming.MaxPlayers; players++ {
			var outcomes []outcome
			for range games {
				var seats []rules.Level
				var ratings []int
				for range players {
					level := fast[random.IntN(len(fast))]
					seats, ratings = append(seats, level), append(ratings, stats.Anchor(level))
				}
				winner := int(t.winner(seats, short))
				outcomes = append(outcomes, outcome{ratings[winner], slices.Concat(ratings[:winner], ratings[winner+1:])})
			}
			worth, margin := fit(outcomes)
			fmt.Printf("%d players, short %-5v: worth %.2f ± %.2f, counted as %.2f\n", players, short, worth, margin, stats.Worth(players, short))
		}
	}
}

// fit is the likeliest worth, and half of its 95% interval.
func fit(outcomes []outcome) (worth, margin float64) {
	const step, most = 0.01, 2
	logLikelihood := func(worth float64) (sum float64) {
		for _, o := range outcomes {
			sum += math.Log(stats.Chance(o.winner, o.losers, worth))
		}
		return sum
	}
	for worth < most && logLikelihood(worth+step) > logLikelihood(worth) {
		worth += step
	}
	curvature := (2*logLikelihood(worth) - logLikelihood(worth-step) - logLikelihood(worth+step)) / (step * step)
	return worth, 1.96 / math.Sqrt(curvature)
}
