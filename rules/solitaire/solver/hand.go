package solver

import "pyramids/rules/solitaire"

// everyThird is the places that a spread stock deals to its first waste.
const everyThird places = 0o11111111 << solitaire.PyramidSize

// hand is the part of a talon that can be played with no draw.
type hand struct {
	wastes [3]places
	// ahead is the drawn card and, of an open stock, those that would turn up after it.
	ahead places
}

// handOf is the hand of a position that is laid on the board as a node.
func (b *board) handOf(position solitaire.State, n node) (h hand) {
	talon := n.left &^ b.table
	turned := talon & n.now.behind()
	h.wastes[0] = turned
	switch {
	case b.stock == solitaire.Spread:
		for pile := range h.wastes {
			h.wastes[pile] = turned & (everyThird << pile)
		}
	case b.stock == solitaire.OpenStock:
		h.ahead = talon &^ turned
	case hasDrawnCard(position):
		h.ahead = talon & (n.now + 1).behind() &^ turned
	}
	return h
}

func (h *hand) all() places { return h.wastes[0] | h.wastes[1] | h.wastes[2] | h.ahead }

func (h *hand) playable(left places) places {
	cards := (left & h.ahead).lowest()
	for _, waste := range &h.wastes {
		cards |= (left & waste).highest()
	}
	return cards
}

// enoughPartners reports whether the cards within reach could pair off all that must be cleared.
func (b *board) enoughPartners(left, reach places) bool {
	for _, family := range &b.family {
		one := left & family & b.partnersOf(family)
		other := left & family &^ one
		if (one&b.goal).count() > (other&reach).count() || (other&b.goal).count() > (one&reach).count() {
			return false
		}
	}
	return true
}
