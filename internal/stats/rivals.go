package stats

import (
	"slices"

	"pyramids/rules"
)

// Rivalry is the people's record against one computer level. A game that a third party won is not a win.
type Rivalry struct {
	Score
	LostInARow int
}

// Rivalries sums up the games in which a person met each level. The results are oldest first.
func Rivalries(results []Result) map[rules.Level]Rivalry {
	all := map[rules.Level]Rivalry{}
	for _, r := range results {
		won := r.PersonWon()
		for _, level := range rules.Computers() {
			if !r.hasSeat(rules.Human) || !r.hasSeat(level) {
				continue
			}
			rivalry := all[level]
			rivalry.add(won, r.Helped)
			rivalry.LostInARow++
			if won {
				rivalry.LostInARow = 0
			}
			all[level] = rivalry
		}
	}
	return all
}

func (r Result) hasSeat(level rules.Level) bool {
	return slices.ContainsFunc(r.Seats, func(s Seat) bool { return s.Level == level })
}

// NextRival suggests the level above the strongest that has been beaten without help.
// After three losses in a row to it, that is the level below, until the player has won there again.
func NextRival(results []Result) rules.Level {
	const discouraging = 3
	levels, rivalries, next := rules.Computers(), Rivalries(results), 0
	for rank, level := range levels {
		if rivalries[level].Won > 0 {
			next = min(rank+1, len(levels)-1)
		}
	}
	if next == 0 || rivalries[levels[next]].LostInARow < discouraging {
		return levels[next]
	}
	for _, r := range slices.Backward(results) {
		if r.hasSeat(levels[next]) {
			break
		}
		if below := Rivalries([]Result{r})[levels[next-1]]; below.Won+below.Helped > 0 {
			return levels[next]
		}
	}
	return levels[next-1]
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
