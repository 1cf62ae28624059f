package menu

import (
	"slices"
	"strings"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// draftDeck is a deck that is being entered. Any of its places may be empty, and no card is in it twice.
type draftDeck [solitaire.DeckSize]solitaire.Card

const noPlace = -1

// newDraft keeps each card where it first comes. A repeat leaves its place empty, unless the deck has no room for it.
func newDraft(cards []solitaire.Card) (d draftDeck, repeated []solitaire.Card) {
	spare, place := len(cards)-len(d), 0
	for _, card := range cards {
		again := card != solitaire.NoCard && d.placeOf(card) != noPlace
		if again && !slices.Contains(repeated, card) {
			repeated = append(repeated, card)
		}
		switch {
		case again && spare > 0:
			spare--
			continue
		case !again && place < len(d):
			d[place] = card
		}
		place++
	}
	return d, repeated
}

// parseDraft reads what String wrote. A word that is no card is an empty place.
func parseDraft(stored string) draftDeck {
	words := strings.Fields(stored)
	cards := make([]solitaire.Card, len(words))
	for i, word := range words {
		_ = cards[i].UnmarshalText([]byte(word))
	}
	d, _ := newDraft(cards)
	return d
}

func (d draftDeck) String() string { return strings.Join(rules.Strings(d[:d.last()+1]), " ") }

func (d draftDeck) placeOf(card solitaire.Card) int { return slices.Index(d[:], card) }

func (d draftDeck) firstGap() int { return d.placeOf(solitaire.NoCard) }

func (d draftDeck) whole() bool { return d.firstGap() == noPlace }

func (d draftDeck) empty() bool { return d.last() == noPlace }

// last is the last place that holds a card.
func (d draftDeck) last() int {
	for place, card := range slices.Backward(d[:]) {
		if card != solitaire.NoCard {
			return place
		}
	}
	return noPlace
}

// with puts a card in a place. If it was in another, the two change places.
func (d draftDeck) with(card solitaire.Card, place int) draftDeck {
	if other := d.placeOf(card); other != noPlace {
		d[other] = d[place]
	}
	d[place] = card
	return d
}

func (d draftDeck) without(place int) draftDeck {
	d[place] = solitaire.NoCard
	return d
}
