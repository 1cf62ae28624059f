package solitaire

import (
	"slices"
	"strings"
	"unicode"

	"pyramids/internal/fault"
	"pyramids/rules"
)

const (
	DeckSize    = 52
	PyramidSize = 28
	Rows        = 7
)

// Deck is the cards in dealing order: the pyramid from its apex, then the stock from its top.
type Deck [DeckSize]Card

// Shuffle is the deck of a numbered deal. It must never change.
func Shuffle(deal rules.Deal) Deck {
	var d Deck
	for i := range d {
		d[i] = Card(i + 1)
	}
	s := uint32(deal)
	for i := DeckSize - 1; i > 0; i-- {
		s = (s*214013 + 2531011) & (1<<31 - 1)
		j := int(s>>16) % (i + 1)
		d[i], d[j] = d[j], d[i]
	}
	slices.Reverse(d[:])
	return d
}

func (d Deck) String() string { return strings.Join(rules.Strings(d[:]), " ") }

// IsSeparator reports whether people or spreadsheets put a character between cards.
func IsSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",;\"\u200b\ufeff", r)
}

// NewDeck checks that the cards are the 52, once each.
func NewDeck(cards []Card) (Deck, error) {
	var missing []Card
	for c := Card(1); c <= DeckSize; c++ {
		if !slices.Contains(cards, c) {
			missing = append(missing, c)
		}
	}
	err := repeats(cards)
	if err == nil && len(cards) != DeckSize {
		err = fault.New("the deck has %d cards, not %d", len(cards), DeckSize)
	}
	switch {
	case err == nil:
		return Deck(cards), nil
	case len(missing) > 0 && len(missing) <= DeckSize/2:
		return Deck{}, fault.New("%w; missing: %s", err, strings.Join(rules.Strings(missing), " "))
	default:
		return Deck{}, err
	}
}

// repeats names each card that comes more than once, in the order in which they come again.
func repeats(cards []Card) (err error) {
	counts := map[Card]int{}
	var repeated []Card
	for _, c := range cards {
		counts[c]++
		if counts[c] == 2 {
			repeated = append(repeated, c)
		}
	}
	for _, c := range repeated {
		often := fault.New("twice")
		if counts[c] > 2 {
			often = fault.New("%d times", counts[c])
		}
		if err == nil {
			err = fault.New("%v is in the deck %v", c, often)
		} else {
			err = fault.New("%v, %v %v", err, c, often)
		}
	}
	return err
}

// ParseCards reads any number of typed cards, with or without anything between them.
func ParseCards(text string) ([]Card, error) {
	var cards []Card
	for word := range strings.FieldsFuncSeq(text, IsSeparator) {
		run, err := parseRun(word)
		if err != nil {
			return nil, err
		}
		cards = append(cards, run...)
	}
	return cards, nil
}

// ParseDeck reads a whole typed deck.
func ParseDeck(text string) (Deck, error) {
	cards, err := ParseCards(text)
	if err != nil {
		return Deck{}, err
	}
	return NewDeck(cards)
}

// RowOf gives the row, from the apex, and the column of a place in the pyramid.
func RowOf(place int) (row, column int) {
	for place > row {
		row++
		place -= row
	}
	return row, place
}
