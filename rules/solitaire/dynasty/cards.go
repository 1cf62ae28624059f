package dynasty

import (
	"math/bits"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

const (
	allPlaces     = 1<<solitaire.DeckSize - 1
	pyramidPlaces = 1<<solitaire.PyramidSize - 1
)

// cards is a deal in a form that is quick to play. A set of cards is the bits of their places.
type cards struct {
	partners [solitaire.DeckSize]uint64
	kings    uint64
}

func cardsOf(deal rules.Deal) cards {
	deck := solitaire.Shuffle(deal)
	var ranks [solitaire.King + 1]uint64
	for place, card := range deck {
		ranks[card.Rank()] |= 1 << place
	}
	c := cards{kings: ranks[solitaire.King]}
	for place, card := range deck {
		c.partners[place] = ranks[card.Rank().Partner()]
	}
	return c
}

func lowest(set uint64) uint64  { return set & -set }
func highest(set uint64) uint64 { return 1 << bits.Len64(set) >> 1 }

// partnersOf is the cards that pair with the lowest of a set.
func (c *cards) partnersOf(set uint64) uint64 { return c.partners[bits.TrailingZeros64(set)] }

// settle takes every king that is exposed or in the stock, which never hurts. It gives what is then left, and exposed.
func (c *cards) settle(before uint64) (left, exposed uint64) {
	left = before &^ (c.kings &^ pyramidPlaces)
	for exposed = exposedOf(left); exposed&c.kings != 0; exposed = exposedOf(left) {
		left &^= exposed & c.kings
	}
	return left, exposed
}

func exposedOf(left uint64) uint64 {
	var covered uint64
	for row, first := 0, 0; row < solitaire.Rows-1; row++ {
		below := left >> (first + row + 1)
		covered |= (below | below>>1) & (1<<(row+1) - 1) << first
		first += row + 1
	}
	return left & pyramidPlaces &^ covered
}
