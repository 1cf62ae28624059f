package main

import (
	"math/bits"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

const pyramid uint64 = 1<<solitaire.PyramidSize - 1

// board is a table as the careful player imagines it, with a guess for each card not yet seen.
// A set of cards is the bits of their places.
type board struct {
	deck  *solitaire.Deck
	ranks *[solitaire.King + 1]uint64
	cover bool

	left, exposed uint64
	stock         uint64 // with the drawn card
	redeals       int
	chain, links  int // links is the sum of each removal's place in its chain
	// line is what has been played, if it is not nil.
	line []uint64
}

var places = solitaire.Arcade.Layout().Places

func lowest(cards uint64) uint64 { return cards & -cards }

// above is the cards that each one overlaps.
var above = func() (above [solitaire.DeckSize]uint64) {
	for under, place := range places {
		for rest := place.CoveredBy; rest != 0; rest &= rest - 1 {
			above[bits.TrailingZeros64(rest)] |= 1 << under
		}
	}
	return above
}()

// uncovered is what taking some cards would expose.
func (b *board) uncovered(cards uint64) (freed uint64) {
	left := b.left &^ cards
	for ; cards != 0; cards &= cards - 1 {
		for rest := above[bits.TrailingZeros64(cards)] & left; rest != 0; rest &= rest - 1 {
			if places[bits.TrailingZeros64(rest)].CoveredBy&left == 0 {
				freed |= lowest(rest)
			}
		}
	}
	return freed
}

// removals appends the kings and pairs that can be taken.
func (b *board) removals(list []uint64) []uint64 {
	waste := b.left &^ pyramid &^ b.stock
	for rest := b.exposed | lowest(b.stock) | 1<<bits.Len64(waste)>>1; rest != 0; rest &= rest - 1 {
		card, rank := lowest(rest), b.deck[bits.TrailingZeros64(rest)].Rank()
		if rank == solitaire.King {
			list = append(list, card)
			continue
		}
		others := rest
		if b.cover {
			others |= b.uncovered(card)
		}
		for others &= b.ranks[rank.Partner()]; others != 0; others &= others - 1 {
			list = append(list, card|lowest(others))
		}
	}
	return list
}

func (b *board) canTurn() bool { return b.stock != 0 || b.redeals > 0 }

// play takes some cards or, given none, draws or redeals.
func (b *board) play(cards uint64) {
	if b.line != nil {
		b.line = append(b.line, cards)
	}
	switch {
	case cards != 0:
		b.exposed = b.exposed&^cards | b.uncovered(cards)
		b.left, b.stock = b.left&^cards, b.stock&^cards
		b.chain++
		b.links += b.chain
	case b.stock != 0:
		b.stock, b.chain = b.stock&(b.stock-1), 0
	default:
		b.stock, b.chain = b.left&^pyramid, 0
		b.redeals--
	}
}

// What an imagined ending is worth, where clearing the pyramid is 1.
const (
	redealWorth = 0.1
	linkWorth   = 0.002
	cardWorth   = 0.02
)

// playOut finishes the game by habit, and says what the ending is worth.
func (b *board) playOut(random *rules.Random) float64 {
	var room [32]uint64
	for idle := 0; b.exposed != 0; idle++ {
		cards := b.habit(b.removals(room[:0]), random)
		if cards != 0 {
			idle = 0
		} else if !b.canTurn() || idle > bits.OnesCount64(b.left&^pyramid)+1 {
			return -cardWorth * float64(bits.OnesCount64(b.left&pyramid))
		}
		b.play(cards)
	}
	return 1 + redealWorth*float64(b.redeals) + linkWorth*float64(b.links)
}

// habit takes a king, or else mostly the pair that does most for the pyramid.
func (b *board) habit(removals []uint64, random *rules.Random) (best uint64) {
	most := 0
	for _, cards := range removals {
		if cards == lowest(cards) {
			return cards
		}
		liking := 4*bits.OnesCount64(cards&pyramid) + 2*bits.OnesCount64(b.uncovered(cards)) + random.Below(8) - 4
		if liking > most {
			best, most = cards, liking
		}
	}
	return best
}
