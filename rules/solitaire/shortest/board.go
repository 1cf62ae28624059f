package shortest

import (
	"math/bits"

	"pyramids/rules/solitaire"
)

// places is a set of places in the deck that the search began with, as bits.
type places uint64

func (p places) count() int      { return bits.OnesCount64(uint64(p)) }
func (p places) first() int      { return bits.TrailingZeros64(uint64(p)) & 63 }
func (p places) end() uint8      { return uint8(bits.Len64(uint64(p))) }
func (p places) lowest() places  { return p & -p }
func (p places) highest() places { return 1 << p.end() >> 1 }

// before is every place below the given one.
func before(place uint8) places { return 1<<(place&63) - 1 }

// position is a solitaire.State without what the board holds.
type position struct {
	left places
	// survived is for a spread stock, whose order follows from it: the redeals that each card has seen, in two bits.
	survived uint64
	moment
}

// moment is how far the talon has been turned.
type moment struct {
	// gap divides the talon. The wastes are before it, and the drawn card and the stock are from it on.
	gap uint8
	// drawn is for a single stock: the first card from the gap on is face up.
	drawn   bool
	redeals uint8
}

// board is what stays the same throughout a search.
type board struct {
	deck      solitaire.Deck
	stock     solitaire.StockKind
	cover     bool
	unlimited bool

	pyramid, talon places
	goal           places // what must be cleared
	kings          places
	overKings      places // what lies directly on a king that has to go
	partners       [64]places
	coveredBy      [64]places
	covers         mapping

	spread spread
}

// lay sets the board out for a state, and gives that state as a position.
func (b *board) lay(state solitaire.State) position {
	layout := state.Layout()
	options := state.Options()
	deck, left, next := state.Cards()
	*b = board{
		deck: deck, stock: layout.Stock, cover: options.Cover, unlimited: options.Unlimited,
		pyramid: places(layout.Pyramid), talon: places(layout.Talon), goal: before(solitaire.DeckSize),
	}
	if options.Win == solitaire.Relaxed {
		b.goal = b.pyramid
	}
	b.layRanks()
	var covers [64]uint64
	for place, p := range layout.Places {
		b.coveredBy[place] = places(p.CoveredBy)
		for over := b.coveredBy[place]; over != 0; over &= over - 1 {
			covers[over.first()] |= 1 << place
		}
	}
	b.covers.lay(&covers)
	for kings := b.kings & b.goal &^ b.talon; kings != 0; kings &= kings - 1 {
		b.overKings |= b.coveredBy[kings.first()]
	}
	b.spread.arrange(0)

	start := position{left: places(left), moment: moment{gap: uint8(next), redeals: uint8(options.Redeals)}}
	if state.View(0).Drawn != solitaire.NoCard {
		start.gap--
		start.drawn = b.stock == solitaire.Single
	}
	return start
}

func (b *board) layRanks() {
	var ranks [solitaire.King + 1]places
	for place, card := range b.deck {
		ranks[card.Rank()] |= 1 << place
	}
	for place, card := range b.deck {
		b.partners[place] = ranks[card.Rank().Partner()]
	}
	b.kings = ranks[solitaire.King]
}

// exposed is the cards on the table that nothing overlaps.
func (b *board) exposed(left places) places { return left &^ b.talon &^ places(b.covers.of(left)) }

// freeKings is the exposed kings that have to go. Taking one at once costs the same as later, and hinders nothing.
func (b *board) freeKings(left places) places { return b.exposed(left) & b.kings & b.goal }

// withoutFreeKings takes every free king, and those that this frees.
func (b *board) withoutFreeKings(left places) places {
	for {
		kings := b.freeKings(left)
		if kings == 0 {
			return left
		}
		left &^= kings
	}
}

// take is the move that removes a king or a pair.
func (b *board) take(cards places) solitaire.Move {
	other := solitaire.NoCard
	if cards.count() == 2 {
		other = b.deck[cards.highest().first()]
	}
	return solitaire.Take(b.deck[cards.first()], other)
}
