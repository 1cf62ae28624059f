package solitaire

import (
	"strings"

	"pyramids/internal/fault"
)

// Action is a kind of move.
type Action uint8

const (
	Remove Action = iota
	Draw
	Redeal
)

// Move is a draw, a redeal, or the removal of a king or a pair.
type Move struct {
	Action Action
	// Low and High are the cards to remove. A king is High, with no Low.
	Low, High Card
}

// Take is the move that removes two cards, in either order, or one card and NoCard.
func Take(a, b Card) Move { return Move{Low: min(a, b), High: max(a, b)} }

// Cards lists the cards that the move removes.
func (m Move) Cards() []Card {
	switch {
	case m.Action != Remove:
		return nil
	case m.Low == NoCard:
		return []Card{m.High}
	default:
		return []Card{m.Low, m.High}
	}
}

func (m Move) String() string {
	switch {
	case m.Action == Draw:
		return "draw"
	case m.Action == Redeal:
		return "redeal"
	case m.Low == NoCard:
		return m.High.String()
	default:
		return m.Low.String() + "+" + m.High.String()
	}
}

// ParseMove reads a move in either case.
func ParseMove(text string) (Move, error) {
	text = strings.TrimSpace(text)
	for _, action := range []Action{Draw, Redeal} {
		if move := (Move{Action: action}); strings.EqualFold(text, move.String()) {
			return move, nil
		}
	}
	var cards [2]Card
	for i, part := range strings.SplitN(text, "+", len(cards)) {
		card, err := parseCard(strings.TrimSpace(part))
		if err != nil {
			return Move{}, fault.New("not draw, redeal, a king or a pair such as 6d+7c: %w", err)
		}
		cards[i] = card
	}
	return Take(cards[0], cards[1]), nil
}

func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

func (m *Move) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMove(string(text))
	return err
}
