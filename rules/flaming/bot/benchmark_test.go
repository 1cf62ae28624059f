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
		for _, took := range steps {
			moveTimes[i] += took
		}
	}
	for unit, times := range map[string][]time.Duration{"move": moveTimes, "step": slices.Concat(stepTimes...)} {
		slices.Sort(times)
		b.ReportMetric(1000*times[len(times)/2].Seconds(), "median-ms/"+unit)
		b.ReportMetric(1000*times[len(times)-1].Seconds(), "worst-ms/"+unit)
	}
}
