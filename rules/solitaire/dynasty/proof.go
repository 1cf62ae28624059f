package dynasty

import "math/bits"

// position is the cards left, and how far the stock has been turned.
type position struct {
	left uint64
	// moment is the place from which the cards are not yet in the waste, plus secondPass after the redeal.
	moment uint8
}

const secondPass = 64

// proof is a depth-first search for a way to clear a pyramid with one redeal.
type proof struct {
	pending []position
	// earliest is when each set of cards has been reached. A later moment is no better, since draws lead to it.
	earliest map[uint64]uint8
}

func (p *proof) start() {
	p.pending = append(p.pending[:0], position{left: allPlaces})
	clear(p.earliest)
}

// advance looks at one new position, and reports whether the pyramid is gone there.
func (p *proof) advance(c *cards) bool {
	for len(p.pending) > 0 {
		at := p.pending[len(p.pending)-1]
		p.pending = p.pending[:len(p.pending)-1]
		left, exposed := c.settle(at.left)
		if earliest, seen := p.earliest[left]; !seen || at.moment < earliest {
			p.earliest[left] = at.moment
			p.branch(c, position{left, at.moment}, exposed)
			return exposed == 0
		}
	}
	return false
}

// branch adds every pair that can be taken next, so that the soonest is tried first.
func (p *proof) branch(c *cards, at position, exposed uint64) {
	talon := at.left &^ pyramidPlaces
	waste := talon & (1<<(at.moment%secondPass) - 1)
	if at.moment < secondPass {
		p.turn(c, at.left, exposed, waste, secondPass)
	}
	p.turn(c, at.left, exposed, talon&^waste, at.moment/secondPass*secondPass)
	for rest := exposed | highest(waste); rest != 0; rest &= rest - 1 {
		p.add(at, lowest(rest), c.partnersOf(rest)&rest)
	}
}

// turn adds the pairs that each of some cards makes when it is drawn.
func (p *proof) turn(c *cards, left, exposed, stock uint64, pass uint8) {
	for ; stock != 0; stock &^= highest(stock) {
		drawn := highest(stock)
		top := highest(left &^ pyramidPlaces & (drawn - 1))
		p.add(position{left, pass + uint8(bits.TrailingZeros64(drawn))}, drawn, c.partnersOf(drawn)&(exposed|top))
	}
}

func (p *proof) add(at position, card, partners uint64) {
	for ; partners != 0; partners &^= highest(partners) {
		p.pending = append(p.pending, position{at.left &^ card &^ highest(partners), at.moment})
	}
}
