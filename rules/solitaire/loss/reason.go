// Package loss finds why a solitaire cannot be won: a small claim about named cards, which a player can see on the table.
package loss

import "pyramids/rules/solitaire"

// Kind is the form of a claim.
type Kind uint8

const (
	// Shortage says that the Cards, all of one rank, can pair only with the Partners, which are too few.
	Shortage Kind = iota + 1
	// Deadlock says that none of the Cards can go before another of them has.
	Deadlock
	// Tangle says that the Cards cannot all go, even if every card but they and the Partners covered nothing,
	// and could be paired at any time.
	Tangle
	// Crossed is a Tangle of cards that are all off the table, where only neighbours pair. Partners has them all, in order.
	Crossed
	// TooLate is a Tangle that would come undone if the cards off the table could be had at any time.
	TooLate
)

// Reason is a claim that makes a position unwinnable, and so is false of any that can be won.
type Reason struct {
	Kind Kind
	// Cards must all be cleared to win.
	Cards    []solitaire.Card
	Partners []solitaire.Card
	// Bars accounts for each partner that is of no use, in a Shortage or a Deadlock.
	Bars []Bar
}

// Bar is a fact that keeps a card from a partner.
type Bar struct {
	Kind        BarKind
	Card, Other solitaire.Card
}

// BarKind is the form of a fact.
type BarKind uint8

const (
	Under  BarKind = iota + 1 // Card lies under Other on the table
	Buried                    // Card lies under Other in a waste, with no redeal left
	Sunk                      // Card is off the table, and no play can make it playable
	Apart                     // Card and Other can each become playable, but never together
)

// Named is every card that the claim speaks of. Some may be there twice.
func (r Reason) Named() []solitaire.Card {
	cards := append(append([]solitaire.Card{}, r.Cards...), r.Partners...)
	for _, bar := range r.Bars {
		cards = append(cards, solitaire.Take(bar.Card, bar.Other).Cards()...)
	}
	return cards
}
