package shortest

import (
	"math/bits"

	"pyramids/rules/solitaire"
)

// subsets is a set of cards other than kings, as a byte for each family.
type subsets uint64

func (s subsets) of(family int) uint8 { return uint8(s >> (familySize * family)) }

// bound counts moves that any win from a position must still make.
type bound struct {
	families  [families]family
	toSubsets mapping
	// members is the places of each family's cards, in order. It says which card each bit of a subset stands for.
	members [families][familySize]uint8
}

func (o *bound) lay(b *board, left places) {
	var found [families]int
	var single [64]uint64
	for place, card := range b.deck {
		if card.Rank() != solitaire.King {
			family := familyOf(card)
			o.members[family][found[family]] = uint8(place)
			single[place] = 1 << (familySize*family + found[family])
			found[family]++
		}
	}
	o.toSubsets.lay(&single)
	apart := neverTogether(b, left)
	for i := range o.families {
		o.families[i].lay(b, &o.members[i], &apart)
	}
}

func (o *bound) subsets(p places) subsets { return subsets(o.toSubsets.of(p)) }

// moves is at most the length of the shortest win, and impossible where it proves that there is none.
func (o *bound) moves(b *board, p *position) int {
	cards := o.subsets(p.left)
	removals, reach := o.pairs(cards)
	if reach == impossible {
		return impossible
	}
	kings := p.left & b.kings & b.goal
	removals += kings.count()
	toTurn := b.ahead(p) & before(max(reach, (kings&b.talon).end()))
	switch b.stock {
	case solitaire.OpenStock:
		if b.goal&b.talon != 0 {
			return removals + o.drawsBetweenPairs(cards, p.gap)
		}
		return max(removals, o.movesPassing(b, p, toTurn))
	case solitaire.Single:
		return removals + (toTurn &^ b.drawnCard(p)).count()
	case solitaire.Threes:
		return removals + packets(toTurn.count())
	case solitaire.Spread:
		if b.goal&b.talon != 0 {
			return removals + packets(len(b.spread.stock(p)))
		}
		// Places give the stock's order only until the first redeal.
		if p.survived == 0 {
			return removals + packets(toTurn.count())
		}
	}
	return removals
}

// packets is the draws that turn so many cards, three at a time.
func packets(cards int) int { return (cards + packet - 1) / packet }

// pairs is the fewest pairs that clear what has to go, and the gap that any way to clear it must reach.
// The families are spelt out because the search spends more time here than anywhere else.
func (o *bound) pairs(cards subsets) (pairs int, reach uint8) {
	f0 := &o.families[0][cards.of(0)]
	f1 := &o.families[1][cards.of(1)]
	f2 := &o.families[2][cards.of(2)]
	f3 := &o.families[3][cards.of(3)]
	f4 := &o.families[4][cards.of(4)]
	f5 := &o.families[5][cards.of(5)]
	pairs = int(f0.removals + f1.removals + f2.removals + f3.removals + f4.removals + f5.removals)
	return pairs, uint8(max(uint(f0.reach), uint(f1.reach), uint(f2.reach), uint(f3.reach), uint(f4.reach), uint(f5.reach)))
}

// movesPassing is the fewest moves that clear the pyramid, if the given cards of an open stock must be passed.
// Each costs a move, whether it is put on the waste or taken, and that move may take a card of the pyramid with it.
// Passing more cards cannot cost less, since each adds a move and saves at most one.
func (o *bound) movesPassing(b *board, p *position, passed places) int {
	pyramid := p.left & b.pyramid
	cards := o.subsets(pyramid | passed)
	unpaid := o.families[0][cards.of(0)].unpaid + o.families[1][cards.of(1)].unpaid + o.families[2][cards.of(2)].unpaid +
		o.families[3][cards.of(3)].unpaid + o.families[4][cards.of(4)].unpaid + o.families[5][cards.of(5)].unpaid
	return (pyramid&b.kings | passed).count() + int(unpaid)
}

// drawsBetweenPairs is for an open stock that must be cleared. Where more than half of a family is still to come,
// some of those cards must pair with each other, and the first of each such pair has to be put on the waste.
func (o *bound) drawsBetweenPairs(cards subsets, gap uint8) (draws int) {
	ahead := cards &^ o.subsets(before(gap))
	for i := range families {
		draws += max(0, bits.OnesCount8(ahead.of(i))-bits.OnesCount8(cards.of(i))/2)
	}
	return draws
}
