package challenge

import "pyramids/rules/solitaire"

// board is what stays the same all through a game. With node it is a fast copy of the rules.
type board struct {
	stock            solitaire.StockKind
	unlimited, cover bool
	table, pyramid   set
	// over is the cards that lie directly on each card.
	over [solitaire.DeckSize + 1]set
	// toWin is the cards whose going ends the game.
	toWin set
}

func newBoard(start solitaire.State) *board {
	deck, _, _ := start.Cards()
	layout, options := start.Layout(), start.Options()
	b := &board{
		stock: layout.Stock, unlimited: options.Unlimited, cover: options.Cover,
		table: cardsAt(&deck, layout.Pyramid|layout.Reserve), pyramid: cardsAt(&deck, layout.Pyramid),
		toWin: cardsAt(&deck, toClear(start)),
	}
	for place, p := range layout.Places {
		b.over[deck[place]] = cardsAt(&deck, p.CoveredBy)
	}
	return b
}

// exposed is the cards on the table that nothing overlaps.
func (b *board) exposed(left set) (cards set) {
	for rest := left & b.table; rest != 0; rest &= rest - 1 {
		if b.over[rest.first()]&left == 0 {
			cards |= rest & -rest
		}
	}
	return cards
}

// withAllOver adds to some cards those that must go before them.
func (b *board) withAllOver(cards set) set {
	for rest := cards; rest != 0; {
		card := rest.first()
		added := b.over[card] &^ cards
		cards |= added
		rest = rest&^only(card) | added
	}
	return cards
}

// removals appends the kings and pairs among the playable cards that include a fresh one.
func removals(moves []solitaire.Move, playable, fresh set) []solitaire.Move {
	for ; fresh != 0; fresh &= fresh - 1 {
		card := fresh.first()
		playable &^= only(card)
		if card.Rank() == solitaire.King {
			moves = append(moves, solitaire.Take(card, solitaire.NoCard))
		}
		for partners := playable & four(card.Rank().Partner()); partners != 0; partners &= partners - 1 {
			moves = append(moves, solitaire.Take(card, partners.first()))
		}
	}
	return moves
}

// coverPairs appends the pairs that only the cover rule allows.
func (b *board) coverPairs(moves []solitaire.Move, left, exposed set) []solitaire.Move {
	for rest := left & b.pyramid; b.cover && rest != 0; rest &= rest - 1 {
		under := rest.first()
		over := b.over[under] & left
		if over.count() == 1 && over&exposed&four(under.Rank().Partner()) != 0 {
			moves = append(moves, solitaire.Take(under, over.first()))
		}
	}
	return moves
}

func (b *board) remove(n *node, m solitaire.Move) {
	cards := only(m.Low) | only(m.High)
	n.left &^= cards
	for rest := cards &^ b.table; rest != 0; rest &= rest - 1 {
		n.pull(rest.first())
	}
	if b.stock == solitaire.OpenStock && !n.drawn {
		n.drawOne()
	}
}

// turn draws, or else redeals, and says which. It reports false if neither is allowed.
func (b *board) turn(n *node) (solitaire.Action, bool) {
	open := b.stock == solitaire.OpenStock
	if n.turned() < n.size || open && n.drawn {
		b.draw(n)
		return solitaire.Draw, true
	}
	if n.size == 0 || n.redeals == 0 && !b.unlimited {
		return solitaire.Redeal, false
	}
	n.ends, n.drawn = [3]uint8{}, false
	if !b.unlimited {
		n.redeals--
	}
	if open {
		n.drawOne()
	}
	return solitaire.Redeal, true
}

func (b *board) draw(n *node) {
	switch b.stock {
	case solitaire.Threes:
		n.ends[2] = min(n.turned()+3, n.size)
	case solitaire.Spread:
		n.spread()
	default:
		n.drawOne()
	}
}
