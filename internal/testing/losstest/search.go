package losstest

import (
	"slices"

	"pyramids/rules/solitaire"
)

func within(s solitaire.State, c solitaire.Card, places uint64) bool {
	deck, left, _ := s.Cards()
	return (left&places)>>slices.Index(deck[:], c)&1 != 0
}

func present(s solitaire.State, c solitaire.Card) bool  { return within(s, c, ^uint64(0)) }
func offTable(s solitaire.State, c solitaire.Card) bool { return within(s, c, s.Layout().Talon) }

func cardsLeft(s solitaire.State) []solitaire.Card {
	deck, _, _ := s.Cards()
	return slices.DeleteFunc(deck[:], func(c solitaire.Card) bool { return !present(s, c) })
}

func partnersOf(s solitaire.State, c solitaire.Card) []solitaire.Card {
	return slices.DeleteFunc(cardsLeft(s), func(other solitaire.Card) bool { return c.Rank()+other.Rank() != solitaire.King })
}

// liftFree takes away each card that is not kept, as it becomes playable.
func liftFree(s solitaire.State, kept []solitaire.Card) solitaire.State {
	for before := (solitaire.State{}); before != s; {
		before = s
		for _, c := range s.View(0).Playable {
			if !slices.Contains(kept, c) {
				s = s.Without(c)
			}
		}
	}
	return s
}

func liesUnder(s solitaire.State, under, over solitaire.Card) bool {
	s = liftFree(s, []solitaire.Card{under, over})
	return !slices.Contains(s.View(0).Playable, under) && !slices.Contains(s.Moves(), solitaire.Take(under, over))
}

// everyHand is each set of cards that is playable together, or pairs, in any position that play can reach.
func everyHand(start solitaire.State) map[uint64][]solitaire.Card {
	hands, seen := map[uint64][]solitaire.Card{}, map[solitaire.State]bool{}
	note := func(cards []solitaire.Card) {
		var set uint64
		for _, c := range cards {
			set |= 1 << c
		}
		hands[set] = cards
	}
	var visit func(solitaire.State)
	visit = func(s solitaire.State) {
		if seen[s] {
			return
		}
		seen[s] = true
		note(s.View(0).Playable)
		moves := s.Moves()
		// Nothing is gained by keeping a king, unless it shifts a stock that is drawn in threes.
		king := slices.IndexFunc(moves, func(m solitaire.Move) bool {
			return m.High.Rank() == solitaire.King && (s.Layout().Stock.HasDrawnCard() || !offTable(s, m.High))
		})
		if king >= 0 {
			moves = moves[king : king+1]
		}
		for _, move := range moves {
			if s.Options().Cover && move.Action == solitaire.Remove {
				note(move.Cards())
			}
			next, _, _ := s.Apply(move)
			visit(next)
		}
	}
	visit(start)
	return hands
}

// canClear reports whether some cards can all go, if any that is not kept may be lifted like a king, and may still serve
// once as a partner at any time. With anyOrder, the cards off the table may be paired wherever they lie.
func canClear(start solitaire.State, wanted, kept []solitaire.Card, anyOrder bool) bool {
	type position struct {
		solitaire.State
		spare [solitaire.King + 1]uint8 // by rank
	}
	first := position{State: start}
	for _, c := range cardsLeft(start) {
		if slices.Contains(kept, c) {
			continue
		}
		first.spare[c.Rank()]++
		if offTable(start, c) && (anyOrder || start.Layout().Stock.HasDrawnCard()) {
			first.State = first.Without(c)
		}
	}
	seen := map[position]bool{}
	var clears func(position) bool
	clears = func(p position) bool {
		if seen[p] {
			return false
		}
		seen[p] = true
		if lifted := liftFree(p.State, kept); lifted != p.State {
			return clears(position{lifted, p.spare})
		}
		if !slices.ContainsFunc(wanted, func(c solitaire.Card) bool { return present(p.State, c) }) {
			return true
		}
		hand := p.View(0).Playable
		for _, c := range kept {
			if anyOrder && offTable(p.State, c) && !slices.Contains(hand, c) {
				hand = append(hand, c)
			}
		}
		for _, a := range hand {
			needs, fewer := solitaire.King-a.Rank(), p.spare
			fewer[needs]--
			if p.spare[needs] > 0 && clears(position{p.Without(a), fewer}) {
				return true
			}
			for _, b := range hand {
				if anyOrder && a < b && b.Rank() == needs && clears(position{p.Without(a).Without(b), p.spare}) {
					return true
				}
			}
		}
		return slices.ContainsFunc(p.Moves(), func(move solitaire.Move) bool {
			next, _, _ := p.Apply(move)
			return (!anyOrder || move.Action == solitaire.Remove) && clears(position{next, p.spare})
		})
	}
	return clears(first)
}
