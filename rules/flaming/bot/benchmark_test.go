package bot

import (
	"slices"
	"testing"
	"time"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

func BenchmarkMaster(b *testing.B) {
	played := manyPositions(b, 1)
	rules.Shuffle(new(rules.Random), played)
	b.Run("played", func(b *testing.B) { timeMaster(b, played[:400]) })
	b.Run("odd", func(b *testing.B) { timeMaster(b, oddStarts(b)) })
}

// timeMaster keeps each step's best time over the rounds, to leave out what other programs took.
func timeMaster(b *testing.B, states []flaming.State) {
	stepTimes := make([][]time.Duration, len(states))
	for b.Loop() {
		for i, s := range states {
			start := time.Now()
			for search, step, chosen := NewSearch(actorView(s), rules.Master), 0, false; !chosen; step++ {
				_, chosen = search.Step()
				took := time.Since(start)
				if step == len(stepTimes[i]) {
					stepTimes[i] = append(stepTimes[i], took)
				}
				stepTimes[i][step], start = min(stepTimes[i][step], took), time.Now()
			}
		}
	}
	moveTimes := make([]time.Duration, len(states))
	for i, steps := range stepTimes {
		moveTimes[i] = sum(steps)
	}
	reportSpread(b, map[string][]time.Duration{"move": moveTimes, "step": slices.Concat(stepTimes...)})
}

// BenchmarkReview reviews one seat in games of two to six players. Like timeMaster, it keeps each step's best time.
func BenchmarkReview(b *testing.B) {
	var games []*flaming.Game
	for i, players := range []int{2, 3, 2, 4, 2, 4, 2, 6, 2} {
		o := flaming.Options{Players: players, Curse: true, FireDie: i%5 == 0}
		games = append(games, playOn(b, flaming.NewGame(rules.Deal(500_001+i), o), rules.Builder))
	}
	stepTimes, graphSteps := make([][]time.Duration, len(games)), make([]int, len(games))
	for b.Loop() {
		for i, game := range games {
			start := time.Now()
			for r, step, done := NewReview(game, []rules.Seat{0}), 0, false; !done; step++ {
				drawn := len(r.Chances(0))
				done = r.Step()
				took := time.Since(start)
				if len(r.Chances(0)) > drawn {
					graphSteps[i] = step + 1
				}
				if step == len(stepTimes[i]) {
					stepTimes[i] = append(stepTimes[i], took)
				}
				stepTimes[i][step], start = min(stepTimes[i][step], took), time.Now()
			}
		}
	}
	var graphs, reviews []time.Duration
	for i, steps := range stepTimes {
		graphs, reviews = append(graphs, sum(steps[:graphSteps[i]])), append(reviews, sum(steps))
	}
	reportSpread(b, map[string][]time.Duration{"graph": graphs, "review": reviews, "step": slices.Concat(stepTimes...)})
}

func BenchmarkWhyGood(b *testing.B) {
	states := manyPositions(b, 1)
	times := slices.Repeat([]time.Duration{time.Hour}, len(states))
	for b.Loop() {
		for i, s := range states {
			view := actorView(s)
			move, start := Choose(view, rules.Adept), time.Now()
			WhyGood(view, move)
			times[i] = min(times[i], time.Since(start))
		}
	}
	reportSpread(b, map[string][]time.Duration{"reason": times})
}

func sum(times []time.Duration) (total time.Duration) {
	for _, took := range times {
		total += took
	}
	return total
}

func reportSpread(b *testing.B, byUnit map[string][]time.Duration) {
	for unit, times := range byUnit {
		slices.Sort(times)
		b.ReportMetric(1000*times[len(times)/2].Seconds(), "median-ms/"+unit)
		b.ReportMetric(1000*times[len(times)-1].Seconds(), "worst-ms/"+unit)
	}
}
