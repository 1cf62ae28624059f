package stats

import (
	"slices"

	"pyramids/rules"
)

// Met reports whether a person has sat at a table with a computer of some level.
func Met(results []Result, level rules.Level) bool {
	return slices.ContainsFunc(results, func(r Result) bool { return r.hasSeat(rules.Human) && r.hasSeat(level) })
}

func (r Result) hasSeat(level rules.Level) bool {
	return slices.ContainsFunc(r.Seats, func(s Seat) bool { return s.Level == level })
}

// Series is the score of a game and its rematches. A player is known by their colour, as their seat changes.
type Series struct {
	Games int
	Wins  map[int]int
}

// SeriesOf sums up the series with an identity.
func SeriesOf(results []Result, id string) Series {
	series := Series{Wins: map[int]int{}}
	for _, r := range results {
		if r.Series != id || id == "" {
			continue
		}
		series.Games++
		for _, seat := range r.Seats {
			if seat.Won {
				series.Wins[seat.Colour]++
			}
		}
	}
	return series
}
