package solitaire

import (
	"fmt"

	"pyramids/rules"
)

// Reason is why a move is not allowed.
type Reason uint8

const (
	Allowed Reason = iota
	AlreadyWon
	StockEmpty
	StockNotEmpty
	NothingToRedeal
	NoRedealsLeft
	NotAMove
	NeedsPartner
	SameCard
	NotThirteen
	CardGone
	CardCovered
	CardInStock
	CardBuried
	CardFaceDown
	ThereIsNoStock
	DrawnCardWaits
)

// Objection is what the rules have against a move, for those who word it themselves.
type Objection struct {
	Reason Reason
	Move   Move
	Card   Card // the one at fault, if it is one card
}

// Err is the objection as a rules.Refusal in English, or nil if the move is allowed.
func (o Objection) Err() error {
	if o.Reason == Allowed {
		return nil
	}
	return rules.Refusal(o.english())
}

func (o Objection) english() string {
	low, high := o.Move.Low.Rank(), o.Move.High.Rank()
	switch o.Reason {
	case AlreadyWon:
		return "The game is already won."
	case StockEmpty:
		return "The stock is empty."
	case StockNotEmpty:
		return "The stock still has cards to draw."
	case NothingToRedeal:
		return "There are no cards left to redeal."
	case NoRedealsLeft:
		return "No redeals are left."
	case NeedsPartner:
		return fmt.Sprintf("Only a king goes alone. The %s needs %d more.", o.Card.Name(), King-high)
	case SameCard:
		return "A card cannot pair with itself."
	case NotThirteen:
		return fmt.Sprintf("%d + %d makes %d, not 13.", low, high, low+high)
	case CardGone:
		return fmt.Sprintf("The %s is already gone.", o.Card.Name())
	case CardCovered:
		return fmt.Sprintf("The %s is still covered.", o.Card.Name())
	case CardInStock:
		return fmt.Sprintf("The %s is still in the stock.", o.Card.Name())
	case CardBuried:
		return fmt.Sprintf("The %s is buried in the waste.", o.Card.Name())
	case CardFaceDown:
		return "That card is still face down."
	case ThereIsNoStock:
		return "This game has no stock."
	case DrawnCardWaits:
		return "The drawn card must go on the waste first."
	default:
		return "That is not a move."
	}
}

// Object says what is against a move. Its Reason is Allowed if nothing is.
func (s State) Object(m Move) Objection {
	o := Objection{Move: m}
	switch {
	case s.won():
		o.Reason = AlreadyWon
	case (m.Action == Draw || m.Action == Redeal) && s.Layout().Stock == NoStock:
		o.Reason = ThereIsNoStock
	case m.Action == Draw:
		o.Reason = s.againstDraw()
	case m.Action == Redeal:
		o.Reason = s.againstRedeal()
	case m.Action != Remove || m.High == NoCard || max(m.Low, m.High) > DeckSize:
		o.Reason = NotAMove
	default:
		o.Reason, o.Card = s.againstRemoval(m)
	}
	return o
}

func (s State) againstDraw() Reason {
	if !s.canDraw() {
		return StockEmpty
	}
	return Allowed
}

func (s State) againstRedeal() Reason {
	switch {
	case s.stock() != 0:
		return StockNotEmpty
	case s.canDraw():
		return DrawnCardWaits
	case s.turned() == 0:
		return NothingToRedeal
	case s.redeals == 0 && !s.unlimited:
		return NoRedealsLeft
	default:
		return Allowed
	}
}

func (s State) againstRemoval(m Move) (Reason, Card) {
	low, high := s.placeOf(m.Low), s.placeOf(m.High)
	byCoverRule := m.Low != NoCard && (s.soleCover(low) == high || s.soleCover(high) == low)
	for _, c := range m.Cards() {
		if reason := s.againstCard(c); reason == CardFaceDown {
			return reason, NoCard
		} else if reason != Allowed && !byCoverRule {
			return reason, c
		}
	}
	switch {
	case m.Low.Rank()+m.High.Rank() == King:
		return Allowed, NoCard
	case m.Low == NoCard:
		return NeedsPartner, m.High
	case m.Low == m.High:
		return SameCard, m.High
	default:
		return NotThirteen, NoCard
	}
}

func (s State) againstCard(c Card) Reason {
	switch place := s.placeOf(c); {
	case place&s.playable() != 0:
		return Allowed
	case place&s.left == 0:
		return CardGone
	case s.Layout().FaceDown && place&(s.faceDown()|s.stock()) != 0: // naming the stock would say where the card is not
		return CardFaceDown
	case place&s.Layout().Talon == 0:
		return CardCovered
	case place&s.stock() != 0:
		return CardInStock
	default:
		return CardBuried
	}
}
