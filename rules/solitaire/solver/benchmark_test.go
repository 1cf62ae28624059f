package solver

import (
	"fmt"
	"testing"
	"time"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// measure times each position from Start to Line. The solver keeps its pages, so they are its peak memory.
func measure(b *testing.B, positions []solitaire.State) {
	var s Solver
	var worst, longestStep time.Duration
	var solved, won, steps int
	for b.Loop() {
		for _, position := range positions {
			began := time.Now()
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
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(b.Elapsed())/float64(solved), "mean-ms")
	b.ReportMetric(milliseconds(worst), "worst-ms")
	b.ReportMetric(milliseconds(b.Elapsed())/float64(steps), "mean-step-ms")
	b.ReportMetric(milliseconds(longestStep), "worst-step-ms")
	b.ReportMetric(float64(len(s.decider.removals.table.pages)*pageBuckets*bucketSize*8)/(1<<20), "peak-MB")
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

func BenchmarkOptions(b *testing.B) {
	for _, o := range everyOptionSet() {
		b.Run(fmt.Sprint(o.Win, o.Redeals), func(b *testing.B) { measure(b, firstDeals(1000, o)) })
	}
}

// BenchmarkDealer times the search for each grade, and plays the deals with a player that did not grade them.
func BenchmarkDealer(b *testing.B) {
	const deals, games = 100, 20
	for _, o := range everyOptionSet() {
		for _, grade := range grades {
			b.Run(fmt.Sprint(o.Win, o.Redeals, "/", grade), func(b *testing.B) {
				var worst time.Duration
				var found [deals]rules.Deal
				random := rules.Random(1)
				for b.Loop() {
					for i := range found {
						began := time.Now()
						found[i] = search(NewDealer(rules.Deal(1+random.Below(int(rules.MaxDeal))), o, grade))
						worst = max(worst, time.Since(began))
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(milliseconds(b.Elapsed())/float64(b.N*deals), "mean-ms")
				b.ReportMetric(milliseconds(worst), "worst-ms")
				b.ReportMetric(100*float64(greedyWins(found[:], o, games))/(deals*games), "%won")
			})
		}
	}
}
