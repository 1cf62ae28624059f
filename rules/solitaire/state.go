// Package solitaire is the rules of Pyramid Solitaire and its variants.
package solitaire

import (
	"math/bits"
	"slices"

	"pyramids/rules"
)

const allPlaces uint64 = 1<<DeckSize - 1

// State is a position: the deck, which of its places still hold a card, and how far the stock has been drawn.
// Only the redeal of a spread stock ever reorders the deck.
type State struct {
	left      uint64 // places that still hold their card
	deck      Deck
	next      uint8 // the stock is the talon's cards left from this place on
	hasDrawn  bool  // the card just before next is the drawn card
	redeals   uint8
	variant   uint8 // an index in layouts
	relaxed   bool
	unlimited bool
	cover     bool
}

var _ rules.State[State, Move, Event] = State{}

// Start lays out a deck.
func Start(deck Deck, o Options) State {
	s := State{
		left: allPlaces, deck: deck, next: PyramidSize, redeals: uint8(o.Redeals), variant: uint8(max(0, o.Variant.index())),
		relaxed: o.Win == Relaxed, unlimited: o.Unlimited, cover: o.Cover,
	}
	s.turnUp()
	return s
}

// Event is what a move did.
type Event struct {
	Action Action `json:"action"`
	// Cards is those removed, those drawn, or those that became the new stock.
	Cards []Card `json:"cards"`
	// Uncovered is the cards on the table that became playable.
	Uncovered []Card `json:"uncovered,omitempty"`
	// TurnedUp is the card, if any, that an open stock then turned up by itself.
	TurnedUp Card `json:"turnedUp,omitempty"`
	// Rows is those that the move emptied.
	Rows []Row `json:"rows,omitempty"`
}

// Status is whether a game goes on.
type Status string

const (
	Playing Status = "playing"
	Won     Status = "won"
	Lost    Status = "lost"
)

// Layout is the table that the game is played on.
func (s State) Layout() *Layout { return &layouts[s.variant] }

// Options is the rules from here on, so its Redeals is those that are left.
func (s State) Options() Options {
	return Options{Win: s.Goal(), Redeals: int(s.redeals), Variant: s.Layout().Variant, Unlimited: s.unlimited, Cover: s.cover}
}

// Goal is what must be cleared to win.
func (s State) Goal() Goal {
	if s.relaxed {
		return Relaxed
	}
	return Classic
}

// Cards is the card at each place, face-down ones too, and the places that still hold theirs.
// Of the talon's, those before next have been turned.
func (s State) Cards() (deck Deck, left uint64, next int) { return s.deck, s.left, int(s.next) }

// exposed is the cards on the table that nothing overlaps.
func (s State) exposed() (places uint64) {
	layout := s.Layout()
	for rest := s.left &^ layout.Talon; rest != 0; rest &= rest - 1 {
		if s.left&layout.Places[bits.TrailingZeros64(rest)].CoveredBy == 0 {
			places |= lowest(rest)
		}
	}
	return places
}

func (s State) playable() uint64 { return s.exposed() | s.inHand() }

func (s State) faceDown() uint64 {
	if !s.Layout().FaceDown {
		return 0
	}
	return s.left & s.Layout().Pyramid &^ s.exposed()
}

// soleCover is, under the cover rule, the one playable card that still overlaps a place of a pyramid. It is otherwise none.
func (s State) soleCover(place uint64) uint64 {
	layout := s.Layout()
	if !s.cover || place&s.left&layout.Pyramid == 0 {
		return 0
	}
	over := s.left & layout.Places[bits.TrailingZeros64(place)].CoveredBy
	if bits.OnesCount64(over) != 1 || s.left&layout.Places[bits.TrailingZeros64(over)].CoveredBy != 0 {
		return 0
	}
	return over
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

// PyramidCleared reports whether every pyramid is gone.
func (s State) PyramidCleared() bool { return s.left&s.Layout().Pyramid == 0 }

func (s State) won() bool { return s.left == 0 || s.relaxed && s.PyramidCleared() }

// OnlyStockLeft reports whether the table is bare, but the game is not yet won.
func (s State) OnlyStockLeft() bool { return s.left&^s.Layout().Talon == 0 && !s.won() }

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
	moves = s.appendCoverPairs(moves)
	if turn := s.StockMove(); s.Object(turn).Reason == Allowed {
		moves = append(moves, turn)
	}
	return moves
}

func (s State) appendCoverPairs(moves []Move) []Move {
	for rest := s.left & s.Layout().Pyramid; s.cover && rest != 0; rest &= rest - 1 {
		if over := s.soleCover(lowest(rest)); over != 0 {
			under, above := s.deck[bits.TrailingZeros64(rest)], s.deck[bits.TrailingZeros64(over)]
			if under.Rank()+above.Rank() == King {
				moves = append(moves, Take(under, above))
			}
		}
	}
	return moves
}

// Apply makes a move.
func (s State) Apply(m Move) (State, []Event, error) {
	if err := s.Object(m).Err(); err != nil {
		return s, nil, err
	}
	event := Event{Action: m.Action, Cards: m.Cards()}
	switch m.Action {
	case Draw:
		event.Cards = s.cards(s.draw())
	case Redeal:
		s.redeal()
		event.Cards = s.Stock()
	case Remove:
		before, cleared := s.exposed(), s.placeOf(m.Low)|s.placeOf(m.High)
		s.left &^= cleared
		s.hasDrawn = s.left&s.drawn() != 0
		event.Uncovered, event.Rows = s.cards(s.exposed()&^before), s.emptiedRows(cleared)
	}
	event.TurnedUp = s.turnUp()
	return s, []Event{event}, nil
}

// Without is the position with a card lifted out of it. That is no move: it asks what could be done if the card were not there.
func (s State) Without(c Card) State {
	s.left &^= s.placeOf(c)
	s.hasDrawn = s.left&s.drawn() != 0
	s.turnUp()
	return s
}
