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
	families [families]family
	// byByte turns places into subsets, eight places at a time.
	byByte [7][256]subsets
	// before is the cards before each place.
	before [64]subsets
}

func (o *bound) lay(b *board, left places) {
	var members [families][familySize]uint8
	var single [64]subsets
	for place, card := range b.deck {
		if card.Rank() != solitaire.King {
			family, member := memberOf(card)
			members[family][member] = uint8(place)
			single[place] = 1 << (familySize*family + member)
		}
		o.before[place+1] = o.before[place] | single[place]
	}
	for i := range o.byByte {
		for set := 1; set < 256; set++ {
			o.byByte[i][set] = o.byByte[i][set&(set-1)] | single[8*i+places(set).first()]
		}
	}
	apart := neverTogether(b, left)
	for i := range o.families {
		o.families[i].lay(b, &members[i], &apart)
	}
}

func (o *bound) subsets(p places) subsets {
	return o.byByte[0][uint8(p)] | o.byByte[1][uint8(p>>8)] | o.byByte[2][uint8(p>>16)] | o.byByte[3][uint8(p>>24)] |
		o.byByte[4][uint8(p>>32)] | o.byByte[5][uint8(p>>40)] | o.byByte[6][uint8(p>>48)]
}

// moves is at most the length of the shortest win, and impossible where it proves that there is none.
func (o *bound) moves(b *board, p *position) int {
	cards := o.subsets(p.left)
	kings := p.left & b.kings & b.goal
	removals := kings.count()
	reach := (kings & b.talon).end()
	for i := range o.families {
		least := o.families[i][cards.of(i)]
		removals += int(least.removals)
		reach = max(reach, least.reach)
	}
	if reach == impossible {
		return impossible
	}
	toTurn := b.ahead(p) & before(reach)
	switch b.stock {
	case solitaire.Single:
		return removals + (toTurn &^ b.drawnCard(p)).count()
	case solitaire.Threes:
		return removals + (toTurn.count()+packet-1)/packet
	case solitaire.Spread:
		if b.goal&b.talon != 0 {
			return removals + (len(b.spread.stock(p))+packet-1)/packet
		}
		if p.survived == 0 {
			return removals + (toTurn.count()+packet-1)/packet
		}
		return removals
	case solitaire.OpenStock:
		if b.goal&b.talon != 0 {
			ahead := cards &^ o.before[p.gap]
			for i := range families {
				removals += max(0, bits.OnesCount8(ahead.of(i))-bits.OnesCount8(cards.of(i))/2)
			}
			return removals
		}
		paid := cards & (o.before[talonStart] | o.before[reach]&^o.before[p.gap])
		moves := kings.count() + toTurn.count()
		for i := range o.families {
			moves += int(o.families[i][paid.of(i)].unpaid)
		}
		return max(moves, removals)
	default:
		return removals
	}
}
