package dynasty

import (
	"math/bits"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// casualWin plays a deal with every redeal and no plan, and reports whether that cleared it.
func (c *cards) casualWin(luck *rules.Random) bool {
	left, exposed := c.settle(allPlaces)
	for range solitaire.MaxRedeals + 1 {
		before := left
		for stock := left &^ pyramidPlaces; exposed != 0; {
			waste := left &^ pyramidPlaces &^ stock
			if pair := c.fancy(exposed|lowest(stock)|highest(waste), luck); pair != 0 {
				left, exposed = c.settle(left &^ pair)
				stock &^= pair
			} else if stock != 0 {
				stock &^= lowest(stock)
			} else {
				break
			}
		}
		if left == before {
			break
		}
	}
	return exposed == 0
}

// fancy is the pair to take, if any. The more of it that is in the pyramid, the likelier it is.
func (c *cards) fancy(playable uint64, luck *rules.Random) (best uint64) {
	most := 0
	for rest := playable; rest != 0; rest &= rest - 1 {
		for others := c.partnersOf(rest) & rest; others != 0; others &= others - 1 {
			pair := lowest(rest) | lowest(others)
			if liking := 4*bits.OnesCount64(pair&pyramidPlaces) + luck.Below(12) - 6; liking > most {
				best, most = pair, liking
			}
		}
	}
	return best
}
