package tournament

import (
	"cmp"
	"slices"

	"pyramids/rules"
)

// whole is one point. Twelfths hold a half share of a game of up to four exactly.
const whole = 12

// Standing is one line of the standings. Points come first, and then each tie-break in the order of its field.
type Standing struct {
	Seat  rules.Seat
	Place int
	// Points is, for each game, the share of its other players that the entrant beat, a tie counting half. A bye gives 1.
	Points float64
	// Opposition is the points of those whom they met, and Conquests of those whom they beat, once for each game.
	Opposition float64
	Conquests  float64
	// Direct is their points against those with whom they are still tied.
	Direct float64
	Left   bool
}

// Standings is everyone, best first, by the rounds that have ended. Those who are equal in everything share a place.
func (t Tournament) Standings() []Standing {
	scores := t.scores()
	places := rules.Places(scores, func(a, b score) int { return cmp.Or(b.compare(a), cmp.Compare(b.direct, a.direct)) })
	lines := make([]Standing, t.Entrants)
	for i, own := range scores {
		seat := rules.Seat(i)
		lines[seat] = Standing{
			Seat: seat, Place: places[seat], Left: t.hasLeft(seat),
			Points: inPoints(own.points), Opposition: inPoints(own.opposition),
			Conquests: inPoints(own.conquests), Direct: inPoints(own.direct),
		}
	}
	slices.SortStableFunc(lines, func(a, b Standing) int { return cmp.Compare(a.Place, b.Place) })
	return lines
}

func inPoints(twelfths int) float64 { return float64(twelfths) / whole }

// score is a Standing in twelfths.
type score struct{ points, opposition, conquests, direct int }

// compare leaves out direct, which depends on it.
func (s score) compare(other score) int {
	return cmp.Or(
		cmp.Compare(s.points, other.points),
		cmp.Compare(s.opposition, other.opposition),
		cmp.Compare(s.conquests, other.conquests),
	)
}

// result is how one entrant did against one other in one game.
type result struct {
	seat, rival rules.Seat
	won         bool
	points      int
}

func (g Game) results() (results []result) {
	for i, seat := range g.Seats {
		share := whole / (len(g.Seats) - 1)
		for j, rival := range g.Seats {
			switch {
			case i == j:
			case g.Places[i] < g.Places[j]:
				results = append(results, result{seat, rival, true, share})
			case g.Places[i] == g.Places[j]:
				results = append(results, result{seat, rival, false, share / 2})
			default:
				results = append(results, result{seat, rival, false, 0})
			}
		}
	}
	return results
}

// scores is by seat.
func (t Tournament) scores() []score {
	scores := make([]score, t.Entrants)
	var results []result
	for _, round := range t.Rounds {
		if !round.over() {
			continue
		}
		for _, seat := range round.Byes {
			scores[seat].points += whole
		}
		for _, game := range round.Games {
			results = append(results, game.results()...)
		}
	}
	for _, r := range results {
		scores[r.seat].points += r.points
	}
	for _, r := range results {
		scores[r.seat].opposition += scores[r.rival].points
		if r.won {
			scores[r.seat].conquests += scores[r.rival].points
		}
	}
	for _, r := range results {
		if scores[r.seat].compare(scores[r.rival]) == 0 {
			scores[r.seat].direct += r.points
		}
	}
	return scores
}
