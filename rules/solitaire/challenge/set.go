package challenge

import (
	"math/bits"

	"pyramids/rules/solitaire"
)

// set is some cards. Each rank has four bits, and the lowest four are spare.
type set uint64

const firstBit = 3 // the bit of NoCard, which is in no set

func only(c solitaire.Card) set { return 1 << ((c + firstBit) & 63) &^ (1 << firstBit) }
func four(r solitaire.Rank) set { return 0xf << (4 * r & 63) }

func (s set) count() int                { return bits.OnesCount64(uint64(s)) }
func (s set) has(c solitaire.Card) bool { return s&only(c) != 0 }
func (s set) first() solitaire.Card {
	return solitaire.Card(bits.TrailingZeros64(uint64(s)) - firstBit)
}

func cardsAt(deck *solitaire.Deck, places uint64) (cards set) {
	for ; places != 0; places &= places - 1 {
		cards |= only(deck[bits.TrailingZeros64(places)])
	}
	return cards
}

// tally is a count for each rank, in four bits each.
type tally uint64

func (s set) tally() tally {
	pairs := s - s>>1&0x5555555555555555
	return tally(pairs&0x3333333333333333 + pairs>>2&0x3333333333333333)
}

func many(n int, r solitaire.Rank) tally { return tally(n) << (4 * r & 63) }
func (t tally) of(r solitaire.Rank) int  { return int(t >> (4 * r & 63) & 0xf) }
