package shortest

import (
	"math/bits"

	"pyramids/rules/solitaire"
)

// movesWithRedeal is a second bound, for a stock with a drawn card, which knows that the deep cards of the waste take
// a redeal to reach. It is 0 if none of them is needed. Being slower, it is asked only when a position's turn has come.
func (o *bound) movesWithRedeal(b *board, p *position) int {
	nextPass := b.outOfReach(p)
	if b.goal == b.pyramid {
		nextPass &= before(o.reachInto(nextPass, p.left))
	}
	if nextPass == 0 {
		return 0
	}
	if p.redeals == 0 && !b.unlimited {
		return impossible
	}
	const redealMove = 1
	passed := b.ahead(p) | nextPass
	if b.stock == solitaire.OpenStock {
		return redealMove + o.movesPassing(b, p, passed)
	}
	pairs, _ := o.pairs(o.subsets(p.left))
	kings := p.left & b.kings & b.goal
	draws := (passed &^ b.drawnCard(p)).count()
	return redealMove + pairs + kings.count() + draws
}

// reachInto is the gap that the next pass must reach, to make up what each family lacks without the deep cards.
func (o *bound) reachInto(deep, left places) (reach uint8) {
	spares := o.subsets(deep)
	within := o.subsets(left) &^ spares
	for i := range o.families {
		usable := within.of(i)
		for spare := spares.of(i); spare != 0 && o.families[i][usable].removals == impossible; spare &= spare - 1 {
			member := bits.TrailingZeros8(spare)
			usable |= 1 << member
			reach = max(reach, o.members[i][member]+1)
		}
	}
	return reach
}

// outOfReach is the cards of the waste that cannot come to its top in this pass.
// The waste is dug from its top. Each card goes with one from the pyramid, or with a drawn card, and those come in order.
func (b *board) outOfReach(p *position) places {
	pyramid := p.left & b.pyramid
	toCome := b.ahead(p)
	unused := pyramid | toCome
	waste := b.waste(p)
	for waste != 0 {
		top := waste.highest()
		partners := b.partners[top.first()]
		if top&b.kings == 0 {
			if partners&unused == 0 || partners&(pyramid|toCome) == 0 {
				break
			}
			// Which partner is marked does not matter, as unused only counts them.
			unused &^= (partners & unused).lowest()
			if partners&pyramid == 0 {
				toCome &^= (partners&toCome).lowest()<<1 - 1
			}
		}
		waste &^= top
	}
	return waste
}
