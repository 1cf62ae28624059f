// Package solitaire is the rules of Pyramid Solitaire.
package solitaire

import (
	"math/bits"
	"slices"

	"pyramids/rules"
)

const (
	pyramidPlaces uint64 = 1<<PyramidSize - 1
	allPlaces     uint64 = 1<<DeckSize - 1
)

// State is a position. Drawing and redealing never reorder the cards, so it is
// only the deck, which of its places still hold a card, and how far the stock has been drawn.
type State struct {
	left     uint64 // places that still hold their card
	deck     Deck
	next     uint8 // the stock is the cards left from this place on
	hasDrawn bool  // the card just before next is the drawn card
	redeals  uint8
	relaxed  bool
}

var _ rules.Viewable[State, Move, Event, View] = State{}

// Start lays out a deck.
func Start(deck Deck, o Options) State {
	return State{left: allPlaces, deck: deck, next: PyramidSize, redeals: uint8(o.Redeals), relaxed: o.Win == Relaxed}
}

// Event is what a move did.
type Event struct {
	Action Action
	// Cards is those removed, the one drawn, or those that became the new stock.
	Cards []Card
	// Uncovered is the pyramid cards that became playable.
	Uncovered []Card
}

// Status is whether a game goes on.
type Status string

const (
	Playing Status = "playing"
	Won     Status = "won"
	Lost    Status = "lost"
)

func (s State) stock() uint64 { return s.left >> s.next << s.next }

// turned is the waste and the drawn card.
func (s State) turned() uint64 { return s.left &^ pyramidPlaces &^ s.stock() }

func (s State) drawn() uint64 {
	if !s.hasDrawn {
		return 0
	}
	return 1 << (s.next - 1)
}

func (s State) waste() uint64 { return s.turned() &^ s.drawn() }

func (s State) playable() uint64 {
	places := s.drawn()
	if waste := s.waste(); waste != 0 {
		places |= 1 << (bits.Len64(waste) - 1)
	}
	for rest := s.left & pyramidPlaces; rest != 0; rest &= rest - 1 {
		if place := bits.TrailingZeros64(rest); s.left&Covering(place) == 0 {
			places |= 1 << place
		}
	}
	return places
}

func (s State) cards(places uint64) []Card {
	cards := make([]Card, 0, bits.OnesCount64(places))
	for ; places != 0; places &= places - 1 {
		cards = append(cards, s.deck[bits.TrailingZeros64(places)])
	}
	return cards
}

func (s State) placeOf(c Card) uint64 {
	if i := slices.Index(s.deck[:], c); i >= 0 {
		return 1 << i
	}
	return 0
}

func (s State) won() bool { return s.left == 0 || s.relaxed && s.left&pyramidPlaces == 0 }

// OnlyStockLeft reports whether the pyramid is gone, but the game is not yet won.
func (s State) OnlyStockLeft() bool { return s.left&pyramidPlaces == 0 && !s.won() }

// Status follows from the legal moves, so the two cannot disagree.
func (s State) Status() Status {
	switch {
	case s.won():
		return Won
	case len(s.Moves()) == 0:
		return Lost
	default:
		return Playing
	}
}

// Moves lists the legal moves, with the draw or redeal last.
func (s State) Moves() []Move {
	if s.won() {
		return nil
	}
	var moves []Move
	playable := s.cards(s.playable())
	for i, a := range playable {
		if a.Rank() == King {
			moves = append(moves, Take(a, NoCard))
		}
		for _, b := range playable[:i] {
			if a.Rank()+b.Rank() == King {
				moves = append(moves, Take(a, b))
			}
		}
	}
	if turn := s.StockMove(); s.Object(turn).Reason == Allowed {
		moves = append(moves, turn)
	}
	return moves
}

// StockMove is what touching the stock asks for: a draw, or a redeal once it is empty.
func (s State) StockMove() Move {
	if s.stock() == 0 {
		return Move{Action: Redeal}
	}
	return Move{Action: Draw}
}

// Apply makes a move.
func (s State) Apply(m Move) (State, []Event, error) {
	if err := s.Object(m).Err(); err != nil {
		return s, nil, err
	}
	before := s.playable()
	event := Event{Action: m.Action, Cards: m.Cards()}
	switch m.Action {
	case Draw:
		s.next, s.hasDrawn = uint8(bits.TrailingZeros64(s.stock())+1), true
		event.Cards = s.cards(s.drawn())
	case Redeal:
		event.Cards = s.cards(s.turned())
		s.next, s.hasDrawn = PyramidSize, false
		s.redeals--
	case Remove:
		s.left &^= s.placeOf(m.Low) | s.placeOf(m.High)
		s.hasDrawn = s.left&s.drawn() != 0
		event.Uncovered = s.cards(s.playable() &^ before & pyramidPlaces)
	}
	return s, []Event{event}, nil
}
