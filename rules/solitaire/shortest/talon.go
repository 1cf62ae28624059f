package shortest

import "pyramids/rules/solitaire"

const (
	talonStart = solitaire.PyramidSize
	talonSize  = solitaire.DeckSize - talonStart
	// packet is how many cards a draw turns from a stock that has no drawn card.
	packet = 3
)

// waste is the talon's cards before the gap. It is not for a spread stock.
func (b *board) waste(p *position) places { return p.left & b.talon & before(p.gap) }

// ahead is the drawn card and the stock. It is not for a spread stock.
func (b *board) ahead(p *position) places { return p.left & b.talon &^ before(p.gap) }

// drawnCard is the card that waits beside the waste, if there is one.
func (b *board) drawnCard(p *position) places {
	if p.drawn || b.stock == solitaire.OpenStock {
		return b.ahead(p).lowest()
	}
	return 0
}

// hand is the playable cards of the talon.
func (b *board) hand(p *position) places {
	if b.stock == solitaire.Spread {
		return b.spread.tops(p)
	}
	return b.waste(p).highest() | b.drawnCard(p)
}

// momentWithout is the moment once some cards have been taken.
func (b *board) momentWithout(p *position, cards places) moment {
	now := p.moment
	now.drawn = now.drawn && cards&b.drawnCard(p) == 0
	return now
}

// passingKing is a drawn king that is better taken than put on the waste. In an open stock, taking it turns the next
// card just as a draw would. In a single stock it is a move more, so that holds only for a king that has to go.
func (b *board) passingKing(p *position) places {
	king := b.drawnCard(p) & b.kings
	if b.stock == solitaire.Single {
		return king & b.goal
	}
	return king
}

// A turn is one move that advances the talon.
type turn uint8

const (
	noTurn turn = iota
	draw
	redeal
	takeKing
)

// turn advances the talon by one move, if it can.
func (b *board) turn(p *position) turn {
	king := b.passingKing(p)
	switch {
	case king != 0:
		p.drawn = false
		p.left &^= king
		return takeKing
	case b.draw(p):
		return draw
	case p.left&b.talon == 0 || p.redeals == 0 && !b.unlimited:
		return noTurn
	}
	if b.stock == solitaire.Spread {
		p.survived += oneRedeal(p.left)
	}
	if !b.unlimited {
		p.redeals--
	}
	p.gap = talonStart
	p.drawn = false
	return redeal
}

// draw reports whether there was anything to draw.
func (b *board) draw(p *position) bool {
	if b.stock == solitaire.Spread {
		return b.spread.draw(p)
	}
	stock := b.ahead(p)
	if p.drawn {
		stock &= stock - 1
	}
	if stock == 0 {
		return false
	}
	switch b.stock {
	case solitaire.Single:
		p.gap = uint8(stock.first())
		p.drawn = true
	case solitaire.OpenStock:
		p.gap = stock.lowest().end()
	default:
		for turned := 0; turned < packet && stock != 0; turned++ {
			p.gap = stock.lowest().end()
			stock &= stock - 1
		}
	}
	return true
}
