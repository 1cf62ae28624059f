package tournament

import (
	"cmp"
	"slices"

	"pyramids/rules"
)

// swissDuels pairs from the top down, with the fewest repeated meetings that the bye's rule allows.
func (t Tournament) swissDuels(ranked []rules.Seat) [][]rules.Seat {
	pairing, fields := pairing{met: t.meetings(), scores: t.scores(), leads: t.leads()}, t.fields(ranked)
	for repeats := 0; ; repeats++ {
		for _, field := range fields {
			if duels, ok := pairing.pairOff(field, repeats); ok {
				return duels
			}
		}
	}
}

// fields is who plays, for each who may be given the bye, from the lowest up.
func (t Tournament) fields(ranked []rules.Seat) (fields [][]rules.Seat) {
	if len(ranked)%2 == 0 {
		return [][]rules.Seat{ranked}
	}
	byes, fewest := t.byes(), len(t.Rounds)
	for _, seat := range ranked {
		fewest = min(fewest, byes[seat])
	}
	for i, seat := range slices.Backward(ranked) {
		if byes[seat] == fewest {
			fields = append(fields, slices.Concat(ranked[:i], ranked[i+1:]))
		}
	}
	return fields
}

// pairing is what decides between opponents, by seat.
type pairing struct {
	met    [][]int
	scores []score
	leads  []int
}

// pairOff gives the first seat the best opponent who lets the rest be paired, within a number of repeats.
// Nobody has met more than four others, so any ten can be paired afresh (Dirac's theorem),
// and the search never goes back further than that.
func (p pairing) pairOff(seats []rules.Seat, repeats int) ([][]rules.Seat, bool) {
	if len(seats) == 0 {
		return nil, true
	}
	for _, rival := range p.rivals(seats[0], seats[1:]) {
		duel, spare := []rules.Seat{seats[0], rival}, repeats-p.met[seats[0]][rival]
		if spare < 0 {
			continue
		}
		if rest, ok := p.pairOff(unseated(seats, [][]rules.Seat{duel}), spare); ok {
			return slices.Insert(rest, 0, duel), true
		}
	}
	return nil, false
}

// rivals sorts those below a seat by points, and then by how well their first moves balance its own.
func (p pairing) rivals(seat rules.Seat, below []rules.Seat) []rules.Seat {
	return slices.SortedStableFunc(slices.Values(below), func(a, b rules.Seat) int {
		return cmp.Or(
			cmp.Compare(p.scores[b].points, p.scores[a].points),
			cmp.Compare(p.leads[seat]*p.leads[a], p.leads[seat]*p.leads[b]),
		)
	})
}

// inOrderOfPlay has whoever is most short of first moves go first.
func (t Tournament) inOrderOfPlay(tables [][]rules.Seat, luck *rules.Random) [][]rules.Seat {
	leads := t.leads()
	for _, seats := range tables {
		rules.Shuffle(luck, seats)
		slices.SortStableFunc(seats, func(a, b rules.Seat) int { return cmp.Compare(leads[a], leads[b]) })
	}
	return tables
}

// leads is how far each seat is over its share of first moves, in twelfths.
func (t Tournament) leads() []int {
	lead := make([]int, t.Entrants)
	for _, round := range t.Rounds {
		for _, game := range round.Games {
			lead[game.Seats[0]] += whole
			for _, seat := range game.Seats {
				lead[seat] -= whole / len(game.Seats)
			}
		}
	}
	return lead
}

// swissTables seats everyone in order, and then swaps them for fewer repeats and closer points.
// It starts again from a few random swaps a fixed number of times, so it may miss the best seating.
func (t Tournament) swissTables(ranked []rules.Seat, luck *rules.Random) [][]rules.Seat {
	const tries, shaken = 60, 3
	best := seating{seats: slices.Clone(ranked), tables: (len(ranked) + t.TableSize - 1) / t.TableSize, friction: t.friction()}
	best.improve()
	for range tries {
		next := best
		next.seats = slices.Clone(best.seats)
		for range shaken {
			next.swap(luck.Below(len(ranked)), luck.Below(len(ranked)))
		}
		next.improve()
		if next.cost() < best.cost() {
			best = next
		}
	}
	tables := make([][]rules.Seat, best.tables)
	for table := range tables {
		tables[table] = slices.Clone(best.table(table))
	}
	return tables
}

// friction is the cost of seating each two together. One repeat outweighs any differences in points.
func (t Tournament) friction() [][]int {
	const repeat = 1 << 20
	friction, scores := t.meetings(), t.scores()
	for a, row := range friction {
		for b, met := range row {
			gap := scores[a].points - scores[b].points
			row[b] = met*repeat + gap*gap
		}
	}
	return friction
}

// seating cuts a row of seats into tables whose sizes differ by one at most.
type seating struct {
	seats    []rules.Seat
	tables   int
	friction [][]int
}

func (s seating) start(table int) int { return (table*len(s.seats) + s.tables - 1) / s.tables }

func (s seating) table(table int) []rules.Seat { return s.seats[s.start(table):s.start(table+1)] }

func (s seating) swap(i, j int) { s.seats[i], s.seats[j] = s.seats[j], s.seats[i] }

func (s seating) cost() (cost int) {
	for table := range s.tables {
		cost += s.costOf(s.table(table))
	}
	return cost
}

func (s seating) costOf(table []rules.Seat) (cost int) {
	for i, a := range table {
		for _, b := range table[:i] {
			cost += s.friction[a][b]
		}
	}
	return cost
}

// improve swaps between tables until no swap lowers the cost.
func (s seating) improve() {
	for improved := true; improved; {
		improved = false
		for a := range s.tables {
			for b := range a {
				improved = s.trade(s.table(a), s.table(b)) || improved
			}
		}
	}
}

// trade makes the swaps between two tables that lower their cost, and reports whether there were any.
func (s seating) trade(a, b []rules.Seat) (traded bool) {
	least := s.costOf(a) + s.costOf(b)
	for i := range a {
		for j := range b {
			a[i], b[j] = b[j], a[i]
			if cost := s.costOf(a) + s.costOf(b); cost < least {
				least, traded = cost, true
			} else {
				a[i], b[j] = b[j], a[i]
			}
		}
	}
	return traded
}
