package challenge

import (
	"slices"

	"pyramids/rules/solitaire"
)

// node is a position, in a form that is quick to change and to compare.
type node struct {
	left set
	// talon is the wastes, each from its bottom, then the drawn card and the stock. It has no gaps.
	// A spread stock's third waste is first, so a redeal moves no card.
	talon [solitaire.DeckSize - solitaire.PyramidSize]solitaire.Card
	size  uint8
	// ends is where each waste ends in the talon. A lone waste is the last, and includes the drawn card.
	ends    [3]uint8
	drawn   bool
	redeals uint8
}

func nodeOf(s solitaire.State) node {
	deck, left, _ := s.Cards()
	view := s.View(0)
	n := node{left: cardsAt(&deck, left), drawn: view.Drawn != solitaire.NoCard, redeals: uint8(view.Redeals)}
	talon := n.talon[:0]
	for pile, waste := range slices.Backward(view.Wastes) {
		talon = append(talon, waste...)
		if n.drawn {
			talon = append(talon, view.Drawn)
		}
		n.ends[len(n.ends)-1-pile] = uint8(len(talon))
	}
	n.size = uint8(len(append(talon, s.Stock()...)))
	return n
}

// turned is how many cards of the talon are not in the stock.
func (n *node) turned() uint8 { return n.ends[2] }

// newest is the drawn card, if there is one.
func (n *node) newest() set {
	if !n.drawn {
		return 0
	}
	return only(n.talon[n.turned()-1])
}

// inHand is the playable cards of the talon.
func (n *node) inHand() (cards set) {
	start := uint8(0)
	for _, end := range n.ends {
		if end > start {
			cards |= only(n.talon[end-1])
		}
		start = end
	}
	if n.drawn && n.turned() > 1 {
		cards |= only(n.talon[n.turned()-2])
	}
	return cards
}

// pull takes a card that has been turned out of the talon.
func (n *node) pull(c solitaire.Card) {
	at := n.turned() - 1
	n.drawn = n.drawn && n.talon[at] != c
	for n.talon[at] != c {
		at--
	}
	copy(n.talon[at:], n.talon[at+1:])
	n.size--
	n.talon[n.size] = solitaire.NoCard
	for pile, end := range n.ends {
		if end > at {
			n.ends[pile]--
		}
	}
}

// drawOne turns the stock's top card, if there is one, into the drawn card.
func (n *node) drawOne() {
	n.drawn = n.turned() < n.size
	if n.drawn {
		n.ends[2]++
	}
}

// spread puts a card on each waste, while cards last.
func (n *node) spread() {
	for pile := len(n.ends) - 1; pile >= 0 && n.turned() < n.size; pile-- {
		top, card := n.ends[pile], n.talon[n.turned()]
		copy(n.talon[top+1:], n.talon[top:n.turned()])
		n.talon[top] = card
		for later := pile; later < len(n.ends); later++ {
			n.ends[later]++
		}
	}
}
