package dynasty

import (
	"math/bits"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// Every run's deals depend on all that this file does, so none of it may change.
// That is why it shares no player with the solver, whose own may be improved.

const pyramidPlaces = 1<<solitaire.PyramidSize - 1

// gauge measures a deal by playing it carelessly with one redeal. A set of places is their bits.
type gauge struct {
	partners [solitaire.DeckSize]uint64
	kings    uint64
	random   rules.Random
}

func newGauge(deal rules.Deal) gauge {
	deck := solitaire.Shuffle(deal)
	var ranks [solitaire.King + 1]uint64
	for place, card := range deck {
		ranks[card.Rank()] |= 1 << place
	}
	g := gauge{kings: ranks[solitaire.King], random: rules.Random(deal)}
	for place, card := range deck {
		g.partners[place] = ranks[card.Rank().Partner()]
	}
	return g
}

// exposed is the pyramid's cards that nothing overlaps.
func exposed(left uint64) uint64 {
	var covered uint64
	for row, first := 0, 0; row < solitaire.Rows-1; row++ {
		below := left >> (first + row + 1)
		covered |= (below | below>>1) & (1<<(row+1) - 1) << first
		first += row + 1
	}
	return left & pyramidPlaces &^ covered
}

// clears plays one game, and reports a win.
func (g *gauge) clears() bool {
	left := uint64(1<<solitaire.DeckSize - 1)
	open := exposed(left)
	for range 2 {
		for stock := left &^ pyramidPlaces; ; {
			waste := left &^ pyramidPlaces &^ stock
			drawn, top := stock&-stock, uint64(1)<<bits.Len64(waste)>>1
			if cards := g.choose(open | drawn | top); cards != 0 {
				left, stock = left&^cards, stock&^cards
				open = exposed(left)
			} else if stock != 0 {
				stock &^= drawn
			} else {
				break
			}
			if open == 0 {
				return true
			}
		}
	}
	return false
}

// choose is a king, or else any pair, or now and then nothing.
func (g *gauge) choose(playable uint64) (cards uint64) {
	if kings := playable & g.kings; kings != 0 {
		return kings & -kings
	}
	pairs := 0
	for rest := playable; rest != 0; rest &= rest - 1 {
		for others := g.partners[bits.TrailingZeros64(rest)] & rest; others != 0; others &= others - 1 {
			pairs++
			if g.random.Below(pairs) == 0 {
				cards = rest&-rest | others&-others
			}
		}
	}
	if cards != 0 && g.random.Below(10) == 0 {
		return 0
	}
	return cards
}
