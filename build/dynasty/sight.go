package main

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/dynasty"
)

// sight is all that a player is told: what the screen shows.
type sight struct {
	solitaire.View
	faceUp         []solitaire.Card
	legal          []solitaire.Move // none at a dead end
	chain          int
	cover, canUndo bool
}

func look(run dynasty.Run) sight {
	s := sight{View: run.Table.View(0), faceUp: run.FaceUp(), chain: run.Chain, cover: run.Options.Cover, canUndo: run.CanUndo()}
	if run.Phase == dynasty.Playing {
		s.legal = run.Table.Moves()
	}
	return s
}

// memory is the cards of one pyramid that have been seen, in dealing order.
type memory []solitaire.Card

func (m *memory) note(s sight) {
	m.add(s.Table...)
	m.add(s.Drawn)
}

func (m *memory) add(cards ...solitaire.Card) {
	for _, card := range cards {
		if card != solitaire.NoCard && !slices.Contains(*m, card) {
			*m = append(*m, card)
		}
	}
}

// imagine sets out a sight, with the cards not yet seen in the order of a new pack.
func (m memory) imagine(s sight) board {
	b := board{deck: new(solitaire.Deck), ranks: new([solitaire.King + 1]uint64), cover: s.cover, redeals: s.Redeals, chain: s.chain}
	all := slices.Clone(m)
	for card := solitaire.Card(1); card <= solitaire.DeckSize; card++ {
		all.add(card)
	}
	*b.deck = solitaire.Deck(all)
	b.left = ^m.places(s.Cleared) & (1<<solitaire.DeckSize - 1)
	b.exposed = m.places(s.Playable) & pyramid
	b.stock = b.left &^ pyramid &^ m.places(s.Wastes[0])
	return b
}

// guess shuffles the cards not yet seen.
func (m memory) guess(b board, random *rules.Random) {
	rules.Shuffle(random, b.deck[len(m):])
	clear(b.ranks[:])
	for place, card := range b.deck {
		b.ranks[card.Rank()] |= 1 << place
	}
}

func (m memory) places(cards []solitaire.Card) (set uint64) {
	for _, card := range cards {
		set |= 1 << slices.Index(m, card)
	}
	return set
}
