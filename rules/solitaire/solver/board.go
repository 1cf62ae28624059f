package solver

import (
	"math/bits"

	"pyramids/rules/solitaire"
)

// places is a set of places in the deck, as bits: the pyramid, then the talon,
// which is the waste, the drawn card and the stock in the order that they are drawn.
type places uint64

const (
	pyramid places = 1<<solitaire.PyramidSize - 1
	// families counts the pairs of ranks that total 13.
	families = 6
)

func (p places) count() int      { return bits.OnesCount64(uint64(p)) }
func (p places) first() int      { return bits.TrailingZeros64(uint64(p)) }
func (p places) lowest() places  { return p & -p }
func (p places) highest() places { return 1 << bits.Len64(uint64(p)) >> 1 }

// exposed is the pyramid cards that nothing overlaps.
func (p places) exposed() places {
	covered := (p | p>>1) >> 1 & 0x1
	covered |= (p | p>>1) >> 2 & 0x6
	covered |= (p | p>>1) >> 3 & 0x38
	covered |= (p | p>>1) >> 4 & 0x3c0
	covered |= (p | p>>1) >> 5 & 0x7c00
	covered |= (p | p>>1) >> 6 & 0x1f8000
	return p & pyramid &^ covered
}

// without removes the free cards from the pyramid as they become exposed.
func (p places) without(free places) places {
	for p&free != 0 {
		gone := p.exposed() & free
		if gone == 0 {
			break
		}
		p &^= gone
	}
	return p
}

// moment is how far the talon has been turned: the pass, and the place of a gap in it.
// The cards on either side of the gap are playable. An empty drawn slot needs no
// mark, since the draw that fills it buries nothing.
type moment uint8

const (
	passLength moment = 32
	lastPass          = solitaire.MaxRedeals * passLength
)

func (m moment) pass() moment { return m &^ (passLength - 1) }

// behind is the places before the gap.
func (m moment) behind() places { return 1<<(solitaire.PyramidSize+m%passLength) - 1 }

// at is the moment in the same pass with the gap just before a talon card.
func (m moment) at(card places) moment {
	return m.pass() + moment(card.first()-solitaire.PyramidSize)
}

// node is a position without the kings that are exposed or in the talon:
// taking a king as soon as it is playable never costs anything.
type node struct {
	left places
	now  moment
}

// inHand is the top of the waste and the drawn card, where there are any.
func (n node) inHand() (top, drawn places) {
	talon, behind := n.left&^pyramid, n.now.behind()
	return (talon & behind).highest(), (talon &^ behind).lowest()
}

// board is what stays the same throughout a search.
type board struct {
	cards    solitaire.Deck
	partners [64]places
	family   [families]places
	kings    places
	goal     places // what must be cleared
}

// lay sets the board out for a position, and gives that position as a node.
func (b *board) lay(position solitaire.State) node {
	view := position.View(0)
	*b = board{goal: ^places(0)}
	if position.Goal() == solitaire.Relaxed {
		b.goal = pyramid
	}
	talon := view.Waste
	if view.Drawn != solitaire.NoCard {
		talon = append(talon, view.Drawn)
	}
	copy(b.cards[:], view.Pyramid[:])
	copy(b.cards[solitaire.PyramidSize:], append(talon, position.Stock()...))

	var ranks [solitaire.King + 1]places
	var left places
	for place, card := range b.cards {
		if card != solitaire.NoCard {
			ranks[card.Rank()] |= 1 << place
			left |= 1 << place
		}
	}
	for rest := left; rest != 0; rest &= rest - 1 {
		b.partners[rest.first()] = ranks[solitaire.King-b.cards[rest.first()].Rank()]
	}
	for f := range b.family {
		b.family[f] = ranks[1+f] | ranks[int(solitaire.Queen)-f]
	}
	b.kings = ranks[solitaire.King] & pyramid
	left &^= ranks[solitaire.King] &^ pyramid
	return node{left.without(b.kings), lastPass - moment(view.Redeals)*passLength + moment(len(view.Waste))}
}

func (b *board) won(n node) bool { return n.left&b.goal == 0 }

// partnersOf is the places whose cards pair with the lowest of the given places.
func (b *board) partnersOf(p places) places { return b.partners[p.first()&63] }

// take removes a pair, and the kings that it exposes.
func (b *board) take(n node, pair places, when moment) node {
	return node{(n.left &^ pair).without(b.kings), when}
}
