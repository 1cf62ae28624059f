package main

import (
	"math/bits"
	"slices"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// sight is what can be worked out from the face-up cards. Its sets are of places on the table.
type sight struct {
	solitaire.View
	*scene
	left, wanted uint64
}

func newSight(now *scene) *sight {
	view, goal := now.view(), now.goal
	s := &sight{View: view, scene: now, left: view.FaceDown}
	for place, card := range view.Table {
		if card != solitaire.NoCard {
			s.left |= 1 << place
		}
	}
	switch {
	case goal.Kind == rules.GoalScore:
		s.wanted = s.cheapestRows(0, s.Layout.Rows, s.Layout.Pyramids, goal.Count-s.Score)
	case goal.Kind == rules.GoalCards && s.FaceDown == 0:
		s.wanted = s.nearestCards()
	case s.allMustGo():
		s.wanted = s.left
	default:
		s.wanted = s.left & s.Layout.Pyramid
	}
	return s
}

func (s *sight) allMustGo() bool {
	return s.goal.Kind == rules.GoalWin && s.options.Win == solitaire.Classic
}

// cheapestRows adds to some places the fewest whose rows and removals would make up the points.
func (s *sight) cheapestRows(places uint64, rows []solitaire.Row, heights []int, points int) uint64 {
	if len(heights) == 0 {
		if points > (bits.OnesCount64(places)+2)*solitaire.RemovalPoints {
			return s.left
		}
		return places
	}
	own, others := rows[:heights[0]], rows[heights[0]:]
	best := s.cheapestRows(places, others, heights[1:], points)
	for _, row := range slices.Backward(own) {
		if row.Places&s.left == 0 {
			continue
		}
		places |= row.Places & s.left
		points -= row.Points
		way := s.cheapestRows(places, others, heights[1:], points)
		if bits.OnesCount64(way) < bits.OnesCount64(best) {
			best = way
		}
	}
	return best
}

// nearestCards is the goal's cards on the table, less the deepest if some may stay, and all that lies on them.
func (s *sight) nearestCards() (places uint64) {
	var heaps []uint64
	for place, card := range s.Table {
		if s.asksFor(card) {
			heaps = append(heaps, s.heap(place))
		}
	}
	slices.SortStableFunc(heaps, func(a, b uint64) int { return bits.OnesCount64(a) - bits.OnesCount64(b) })
	for _, heap := range heaps[:max(0, len(heaps)-(4-s.goal.Count))] {
		places |= heap
	}
	return places
}

func (s *sight) asksFor(card solitaire.Card) bool {
	return s.goal.Kind == rules.GoalCards && card != solitaire.NoCard && card.Rank() == solitaire.RankOf(s.goal.Rank)
}

// heap is a place and all that must go before it.
func (s *sight) heap(place int) uint64 {
	heap := uint64(1) << place
	for later := place; later < len(s.Table); later++ {
		if heap>>later&1 != 0 {
			heap |= s.Layout.Places[later].CoveredBy & s.left
		}
	}
	return heap
}

// isAwaited reports whether a card would pair with a wanted one that is playable.
func (s *sight) isAwaited(card solitaire.Card, taken uint64) bool {
	for place, other := range s.Table {
		if (s.wanted&^taken)>>place&1 != 0 && other.Rank()+card.Rank() == solitaire.King && slices.Contains(s.Playable, other) {
			return true
		}
	}
	return false
}

// strands reports whether a pair would leave a wanted card with no partner but those over or under it.
func (s *sight) strands(m solitaire.Move) bool {
	return m.Low != solitaire.NoCard && !s.canPair(s.others(m.Low), s.others(m.High))
}

// others is the place of each other card of a rank that is still in the game, and -1 if it is not seen on the table.
func (s *sight) others(card solitaire.Card) (places []int) {
	for suit := range solitaire.Spades + 1 {
		other := solitaire.NewCard(card.Rank(), suit)
		if other != card && !slices.Contains(s.Cleared, other) {
			places = append(places, slices.Index(s.Table, other))
		}
	}
	return places
}

func (s *sight) canPair(lows, highs []int) bool {
	for i, high := range highs {
		if !s.clash(lows[0], high) && s.canPair(lows[1:], slices.Concat(highs[:i], highs[i+1:])) {
			return true
		}
	}
	return len(lows) == 0
}

// clash reports whether two places are both wanted, and cannot pair as one lies on the other.
func (s *sight) clash(a, b int) bool {
	under, over := min(a, b), max(a, b)
	if under < 0 || s.options.Cover && s.Layout.Places[under].CoveredBy>>over&1 != 0 {
		return false
	}
	return s.wanted>>under&1 != 0 && s.heap(under)>>over&1 != 0
}
