package solver

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"pyramids/internal/testing/ruletest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// liveBytes is the memory in use after a collection.
func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// megabytesFor is the memory that a new solver holds once it has solved a position.
func megabytesFor(position solitaire.State) float64 {
	before, s := liveBytes(), new(Solver)
	s.Solve(position)
	defer runtime.KeepAlive(s)
	return (liveBytes() - before) / (1 << 20)
}

// measure times each position from Start to Line, and gives the memory for the one that takes the most steps.
func measure(b *testing.B, positions []solitaire.State) {
	var s Solver
	var hardest solitaire.State
	var worst, longestStep time.Duration
	var solved, won, steps, mostSteps int
	for b.Loop() {
		for _, position := range positions {
			began, stepsBefore := time.Now(), steps
			s.Start(position)
			for last, verdict := began, Unknown; verdict == Unknown; steps++ {
				verdict = s.Step()
				now := time.Now()
				longestStep, last = max(longestStep, now.Sub(last)), now
			}
			if len(s.Line()) > 0 {
				won++
			}
			worst = max(worst, time.Since(began))
			solved++
			if steps-stepsBefore > mostSteps {
				hardest, mostSteps = position, steps-stepsBefore
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(b.Elapsed())/float64(solved), "mean-ms")
	b.ReportMetric(milliseconds(worst), "worst-ms")
	b.ReportMetric(milliseconds(b.Elapsed())/float64(steps), "mean-step-ms")
	b.ReportMetric(milliseconds(longestStep), "worst-step-ms")
	b.ReportMetric(megabytesFor(hardest), "peak-MB")
	b.ReportMetric(float64(mostSteps), "most-steps")
	b.ReportMetric(100*float64(won)/float64(solved), "%winnable")
}

func firstDeals(count rules.Deal, o solitaire.Options) (positions []solitaire.State) {
	for deal := range count {
		positions = append(positions, dealt(deal+1, o))
	}
	return positions
}

func BenchmarkPublicDecks(b *testing.B) {
	var positions []solitaire.State
	for _, c := range publicCases(b) {
		positions = append(positions, c.position)
	}
	measure(b, positions)
}

func BenchmarkClassicDeals(b *testing.B) { measure(b, firstDeals(31999, solitaire.DefaultOptions())) }

func BenchmarkVariants(b *testing.B) {
	for _, o := range defaultRuleSets() {
		b.Run(o.Variant.String(), func(b *testing.B) { measure(b, firstDeals(1000, o)) })
	}
}

func BenchmarkOptions(b *testing.B) {
	for _, o := range ruletest.Solitaires() {
		b.Run(ruletest.Name(o), func(b *testing.B) { measure(b, firstDeals(1000, o)) })
	}
}

// BenchmarkDealer times the search for each grade.
func BenchmarkDealer(b *testing.B) {
	const deals = 100
	for _, o := range ruletest.MainSolitaires() {
		for _, grade := range grades {
			b.Run(fmt.Sprint(ruletest.Name(o), "/", grade), func(b *testing.B) {
				var worst time.Duration
				random := rules.Random(1)
				for b.Loop() {
					for range deals {
						began := time.Now()
						search(NewDealer(rules.Deal(1+random.Below(int(rules.MaxDeal))), o, grade))
						worst = max(worst, time.Since(began))
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(milliseconds(b.Elapsed())/float64(b.N*deals), "mean-ms")
				b.ReportMetric(milliseconds(worst), "worst-ms")
			})
		}
	}
}
