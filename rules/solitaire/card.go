package solitaire

import (
	"regexp"
	"strings"

	"pyramids/internal/fault"
)

// Rank is a card's value, from an ace's 1 to a king's 13.
type Rank uint8

const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// Partner is the rank that pairs with this one. A king's is zero.
func (r Rank) Partner() Rank { return King - r }

// RankOf is the rank that a goal names by its letter, or zero if it names none.
func RankOf(letter string) Rank {
	if len(letter) != 1 {
		return 0
	}
	return Rank(1 + strings.Index(rankLetters, letter))
}

// Suit is a card's suit, which no rule looks at.
type Suit uint8

const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// Card is one of the 52, numbered from 1 by rank and then suit.
type Card uint8

// NoCard is an empty place.
const NoCard Card = 0

const (
	rankLetters = "A23456789TJQK"
	suitLetters = "cdhs"
)

// NewCard is the card of a rank and a suit.
func NewCard(r Rank, s Suit) Card { return Card(r-1)*4 + Card(s) + 1 }

func (c Card) Rank() Rank { return Rank((c + 3) / 4) }
func (c Card) Suit() Suit { return Suit((c + 3) % 4) }

// String is the card as records write it, such as "Td".
func (c Card) String() string {
	if c == NoCard || c > DeckSize {
		return "--"
	}
	return string([]byte{rankLetters[c.Rank()-1], suitLetters[c.Suit()]})
}

// Name is the card as a player says it, such as "ten of diamonds".
func (c Card) Name() string {
	ranks := [...]string{"ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"}
	return ranks[c.Rank()-1] + " of " + [...]string{"clubs", "diamonds", "hearts", "spades"}[c.Suit()]
}

// MarshalJSON writes the card as a string, and an empty place as null.
func (c Card) MarshalJSON() ([]byte, error) {
	if c == NoCard {
		return []byte("null"), nil
	}
	return []byte(`"` + c.String() + `"`), nil
}

func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = parseCard(string(text))
	return err
}

var cardSpellings = strings.NewReplacer(
	"10", "t", "\ufe0f", "", "\ufe0e", "",
	"♣", "c", "♧", "c", "♦", "d", "♢", "d", "♥", "h", "♡", "h", "❤", "h", "♠", "s", "♤", "s",
)

// parseCard reads a card in either case, with 10 or T, and with a letter or a symbol for its suit.
func parseCard(text string) (Card, error) {
	if plain := cardSpellings.Replace(strings.ToLower(text)); len(plain) == 2 {
		rank, suit := strings.Index(rankLetters, strings.ToUpper(plain[:1])), strings.Index(suitLetters, plain[1:])
		if rank >= 0 && suit >= 0 {
			return NewCard(Rank(rank+1), Suit(suit)), nil
		}
	}
	return NoCard, fault.New("%.20q is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit (c, d, h, s)", text)
}

// cardShape is the room that one card takes: a rank, a suit, and the mark that makes a suit an emoji.
var cardShape = regexp.MustCompile(`(?s)(10|.).?[\x{fe0e}\x{fe0f}]*`)

// parseRun reads a word of one card or more, such as "2hJs10c".
func parseRun(word string) ([]Card, error) {
	whole, notOne := parseCard(word)
	if notOne == nil {
		return []Card{whole}, nil
	}
	var cards []Card
	parts := cardShape.FindAllString(word, -1)
	for _, part := range parts {
		c, err := parseCard(part)
		switch {
		case err == nil:
			cards = append(cards, c)
		case len(cards) == 0 || len(parts) == 2:
			return nil, notOne
		default:
			return nil, fault.New("after %v, %w", cards[len(cards)-1], err)
		}
	}
	return cards, nil
}
