package solver

import (
	"math/bits"

	"pyramids/rules/solitaire"
)

// column is one waste of a spread stock with the cards still to be dealt on to it, as a byte for each place on the board.
// The waste's bottom is the highest byte, and the last card to be dealt is the lowest. A short last draw leaves zeros there.
type column uint64

// spreadNode is a position with a spread stock, without its exposed kings.
type spreadNode struct {
	left    places
	columns [3]column
	// draws is how many are left in this pass.
	draws, redeals uint8
}

// spreadNodeOf is a position that is laid on the board as a node.
func spreadNodeOf(position solitaire.State, n node) spreadNode {
	s := spreadNode{left: n.left, redeals: uint8(position.Options().Redeals)}
	for waste := n.left &^ pyramid & n.now.behind(); waste != 0; waste &= waste - 1 {
		pile := (waste.first() - solitaire.PyramidSize) % len(s.columns)
		s.columns[pile] = s.columns[pile]<<8 | column(waste.first())
	}
	var stock []uint8
	for rest := n.left &^ n.now.behind(); rest != 0; rest &= rest - 1 {
		stock = append(stock, uint8(rest.first()))
	}
	s.queue(stock)
	return s
}

// queue shares a stock out among the columns.
func (n *spreadNode) queue(stock []uint8) {
	var padded [solitaire.DeckSize - solitaire.PyramidSize]uint8
	copy(padded[:], stock)
	n.draws = uint8((len(stock) + 2) / 3)
	for draw := range n.draws {
		for pile := range n.columns {
			n.columns[pile] = n.columns[pile]<<8 | column(padded[3*int(draw)+pile])
		}
	}
}

// top is the playable card of a waste, if it has one.
func (n *spreadNode) top(pile int) places {
	return 1 << uint8(n.columns[pile]>>(8*n.draws)) &^ pyramid
}

func (n *spreadNode) tops() places { return n.top(0) | n.top(1) | n.top(2) }

func (n *spreadNode) canTurn() bool { return n.draws > 0 || n.redeals > 0 && n.left > pyramid }

// turn draws, or else redeals.
func (n *spreadNode) turn() {
	if n.draws == 0 {
		n.redeal()
		return
	}
	n.draws--
	for pile, c := range n.columns {
		if n.draws == 0 && uint8(c) == 0 {
			n.columns[pile] = c >> 8
		}
	}
}

func (n *spreadNode) redeal() {
	stock := make([]uint8, 0, solitaire.DeckSize-solitaire.PyramidSize)
	for pile := len(n.columns) - 1; pile >= 0; pile-- {
		c := n.columns[pile]
		for shift := (bits.Len64(uint64(c))+7)&^7 - 8; shift >= 0; shift -= 8 {
			stock = append(stock, uint8(c>>shift))
		}
	}
	n.columns = [3]column{}
	n.redeals--
	n.queue(stock)
}

// take removes a pair or a king, and the kings that it exposes.
func (n *spreadNode) take(b *board, cards places) {
	undealt := column(1)<<(8*n.draws) - 1
	for pile, c := range n.columns {
		if n.top(pile)&cards != 0 {
			n.columns[pile] = c>>8&^undealt | c&undealt
		}
	}
	n.left = b.without(n.left&^cards, b.tableKings)
}
