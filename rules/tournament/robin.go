package tournament

import (
	"slices"

	"pyramids/rules"
)

type pair [2]rules.Seat

func (p pair) touches(q pair) bool { return slices.Contains(q[:], p[0]) || slices.Contains(q[:], p[1]) }

// unmet is the pairs among the seats who have yet to meet.
func (t Tournament) unmet(seats []rules.Seat) (pairs []pair) {
	met := t.meetings()
	for i, a := range seats {
		for _, b := range seats[i+1:] {
			if met[a][b] == 0 {
				pairs = append(pairs, pair{a, b})
			}
		}
	}
	return pairs
}

// robinDuels tries every round that can be made of the games still owed. Six entrants have 75 at most.
func (t Tournament) robinDuels(ranked []rules.Seat) (best [][]rules.Seat) {
	owed := t.unmet(ranked)
	stayers := slices.DeleteFunc(slices.Clone(ranked), t.missedARound)
	promised := t.unmet(stayers)
	roundsAfter := t.fullLength() - len(t.Rounds) - 1
	byes := t.byes()

	var least []int
	for _, round := range roundsOf(owed)[1:] {
		var tables [][]rules.Seat
		var earlierByes, byeHeight int
		for _, duel := range round {
			tables = append(tables, t.robinOrder(duel))
		}
		idle := unseated(ranked, tables)
		for _, seat := range idle {
			earlierByes += byes[seat]
			byeHeight += len(ranked) - slices.Index(ranked, seat)
		}
		overrun := max(0, roundsFor(without(promised, round))-roundsAfter)
		cost := []int{overrun, roundsFor(without(owed, round)), len(idle), earlierByes, byeHeight}
		if least == nil || slices.Compare(cost, least) < 0 {
			best, least = tables, cost
		}
	}
	return best
}

// robinOrder stands the entrants in a ring of odd length, where each moves first against the half that follows them.
func (t Tournament) robinOrder(duel pair) []rules.Seat {
	ring := rules.Seat(t.Entrants | 1)
	if (duel[1]-duel[0]+ring)%ring > ring/2 {
		return []rules.Seat{duel[1], duel[0]}
	}
	return duel[:]
}

func (t Tournament) missedARound(seat rules.Seat) bool {
	return slices.ContainsFunc(t.Rounds, func(round Round) bool { return !round.includes(seat) })
}

func without(pairs, played []pair) []pair {
	return slices.DeleteFunc(slices.Clone(pairs), func(p pair) bool { return slices.Contains(played, p) })
}

// roundsOf is every choice of the pairs that can play at once, the empty one first.
func roundsOf(pairs []pair) [][]pair {
	rounds := [][]pair{nil}
	for _, p := range pairs {
		for _, round := range rounds {
			if !slices.ContainsFunc(round, p.touches) {
				rounds = append(rounds, append(slices.Clip(round), p))
			}
		}
	}
	return rounds
}

// roundsFor is the fewest rounds in which all the pairs can play.
func roundsFor(pairs []pair) int {
	var busy []uint // the seats that play in each round, as bits
	for !fit(pairs, busy) {
		busy = append(busy, 0)
	}
	return len(busy)
}

// fit reports whether the pairs can all be added to the rounds. It leaves busy as it was.
func fit(pairs []pair, busy []uint) bool {
	if len(pairs) == 0 {
		return true
	}
	both := uint(1)<<pairs[0][0] | uint(1)<<pairs[0][1]
	for round, seats := range busy {
		if seats&both != 0 {
			continue
		}
		busy[round] |= both
		fits := fit(pairs[1:], busy)
		busy[round] = seats
		if fits || seats == 0 { // one empty round is as good as another
			return fits
		}
	}
	return false
}
