package shortest

import (
	"errors"
	"testing"
	"time"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// measure solves every position in each round, and reports the mean and the worst of them.
func measure(b *testing.B, positions []solitaire.State) {
	var s Searcher
	var worst time.Duration
	stopped := 0
	for b.Loop() {
		for _, position := range positions {
			began := time.Now()
			_, _, err := s.Solve(position)
			worst = max(worst, time.Since(began))
			if errors.Is(err, ErrTooLarge) {
				stopped++
			}
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(positions)), "mean-ms")
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
	b.ReportMetric(float64(stopped)/float64(b.N), "too-large")
}

func BenchmarkPublished(b *testing.B) {
	var positions []solitaire.State
	for _, c := range publishedCases(b) {
		positions = append(positions, c.start)
	}
	measure(b, positions)
}

func BenchmarkVariants(b *testing.B) {
	for _, variant := range solitaire.Variants() {
		var positions []solitaire.State
		for deal := rules.Deal(1); deal <= 100; deal++ {
			positions = append(positions, solitaire.Start(solitaire.Shuffle(deal), variant.Options()))
		}
		b.Run(variant.String(), func(b *testing.B) { measure(b, positions) })
	}
}
