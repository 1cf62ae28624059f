package main

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

// speed keeps each step's best time of a few rounds, to leave out the machine's other work.
func speed(s sample) error {
	var reviews, steps, hints []time.Duration
	for deal := s.firstDeal; deal < s.firstDeal+s.games; deal++ {
		game := s.planted(deal)
		var total time.Duration
		for _, step := range bestTimes(func() []time.Duration { return timedSteps(game) }) {
			steps = append(steps, step)
			total += step
		}
		reviews = append(reviews, total)
		hints = append(hints, bestTimes(func() []time.Duration { return timedHints(game) })...)
	}
	slices.Sort(reviews)
	slices.Sort(steps)
	fmt.Printf("a review: median %v, worst %v\n", reviews[len(reviews)/2], slices.Max(reviews))
	fmt.Printf("a step: median %v, 99.9%% within %v, worst %v\n", steps[len(steps)/2], steps[len(steps)*999/1000], slices.Max(steps))
	fmt.Printf("a hint's reason: worst of %d %v\n", len(hints), slices.Max(hints))
	if reviews[len(reviews)/2] > 5*time.Second {
		return errors.New("wanted a median within 5 s")
	}
	return nil
}

func timedSteps(game *flaming.Game) (times []time.Duration) {
	r := bot.NewReview(game, []rules.Seat{0})
	for done := false; !done; {
		start := time.Now()
		done = r.Step()
		times = append(times, time.Since(start))
	}
	return times
}

func timedHints(game *flaming.Game) (times []time.Duration) {
	for i, move := range game.Played() {
		start := time.Now()
		bot.WhyGood(actorView(game.After(i)), move)
		times = append(times, time.Since(start))
	}
	return times
}

func bestTimes(round func() []time.Duration) []time.Duration {
	const rounds = 5
	best := round()
	for range rounds - 1 {
		for i, again := range round() {
			best[i] = min(best[i], again)
		}
	}
	return best
}
