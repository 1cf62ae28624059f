package loss

import (
	"iter"
	"math/bits"

	"pyramids/rules/solitaire"
)

// places is a set of places in the deck.
type places uint64

func (p places) count() int      { return bits.OnesCount64(uint64(p)) }
func (p places) has(at int) bool { return p>>at&1 != 0 }
func (p places) lowest() places  { return p & -p }
func (p places) highest() places { return 1 << bits.Len64(uint64(p)) >> 1 }

func (p places) each() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := p; rest != 0 && yield(bits.TrailingZeros64(uint64(rest))); rest &= rest - 1 {
		}
	}
}

// subsets calls visit with every way to add so many of a set's places to those chosen, until it reports true.
func (p places) subsets(size int, chosen places, visit func(places) bool) bool {
	if size == 0 {
		return visit(chosen)
	}
	for rest := p; rest != 0; {
		one := rest.highest()
		rest &^= one
		if rest.subsets(size-1, chosen|one, visit) {
			return true
		}
	}
	return false
}

// board is the position to be explained.
type board struct {
	layout            *solitaire.Layout
	options           solitaire.Options
	deck              solitaire.Deck
	left, talon, goal places
	// gap is the place at which the wastes end.
	gap   int
	ranks [solitaire.King + 1]places
	place [solitaire.DeckSize + 1]int
	// over is the cards that must go before each can be played.
	over [solitaire.DeckSize]places
}

func newBoard(position solitaire.State) *board {
	deck, left, next := position.Cards()
	b := &board{layout: position.Layout(), options: position.Options(), deck: deck, left: places(left), gap: next}
	b.talon, b.goal = b.left&places(b.layout.Talon), b.left
	if b.options.Win == solitaire.Relaxed {
		b.goal &= places(b.layout.Pyramid)
	}
	for at := range b.left.each() {
		b.ranks[deck[at].Rank()] |= 1 << at
		b.place[deck[at]] = at
	}
	for at := len(b.layout.Places) - 1; at >= 0; at-- {
		for cover := range (places(b.layout.Places[at].CoveredBy) & b.left).each() {
			b.over[at] |= 1<<cover | b.over[cover]
		}
	}
	view := position.View(0)
	if view.Drawn != solitaire.NoCard {
		b.gap--
	}
	if !b.options.HasPar() {
		for _, waste := range view.Wastes {
			for height, card := range waste {
				b.over[b.place[card]] = b.placesOf(waste[height+1:])
			}
		}
	}
	return b
}

func (b *board) partners(at int) places { return b.ranks[b.deck[at].Rank().Partner()] }

// pairsThrough reports whether the cover rule lets a card pair with one that lies on it.
func (b *board) pairsThrough(under, over int) bool {
	return b.options.Cover && places(b.layout.Pyramid).has(under) && places(b.layout.Places[under].CoveredBy).has(over)
}

func (b *board) placesOf(cards []solitaire.Card) (p places) {
	for _, card := range cards {
		p |= 1 << b.place[card]
	}
	return p
}

func (b *board) cardsAt(p places) (cards []solitaire.Card) {
	for at := range p.each() {
		cards = append(cards, b.deck[at])
	}
	return cards
}
