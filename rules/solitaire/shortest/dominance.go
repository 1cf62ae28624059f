package shortest

import "pyramids/rules/solitaire"

// dominates reports whether a node makes a position, with the same cards in the same order, needless.
// It does if it can turn to the same point, with as many redeals in hand, in no more moves.
func (b *board) dominates(one *node, other *position, moves int) bool {
	spare := moves - int(one.moves)
	if one.redeals < other.redeals || spare < 0 {
		return false
	}
	if b.stock == solitaire.Spread {
		return one.gap == other.gap
	}
	talon := other.left & b.talon
	between := (talon & before(other.gap)).count() - (talon & before(one.gap)).count()
	if between < 0 {
		if !b.stock.HasDrawnCard() || one.redeals == other.redeals && !b.unlimited {
			return false
		}
		// The way there is round the whole talon, with a redeal.
		between += talon.count() + 1
	}
	switch {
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
