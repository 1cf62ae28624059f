package shortest

import "pyramids/rules/solitaire"

// dominates reports whether a node makes a position, with the same cards in the same order, needless:
// it can draw to the same point, with as many redeals in hand, in no more moves.
func (b *board) dominates(one *node, other *position, moves int) bool {
	if one.redeals < other.redeals || int(one.moves) > moves {
		return false
	}
	if b.stock == solitaire.Spread {
		return one.gap == other.gap
	}
	talon := one.left & b.talon
	between := (talon & before(other.gap)).count() - (talon & before(one.gap)).count()
	spare := moves - int(one.moves)
	switch {
	case between < 0:
		return false
	case b.stock == solitaire.Threes:
		return between%packet == 0 && between/packet <= spare
	case b.stock != solitaire.Single || one.drawn && other.drawn:
		return between <= spare
	case other.drawn:
		return between+1 <= spare
	default:
		// Draws cannot empty the drawn card's place again.
		return between == 0
	}
}
