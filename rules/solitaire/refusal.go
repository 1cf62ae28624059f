package solitaire

import "pyramids/rules"

// check says why a move is not allowed, if it is not.
func (s State) check(m Move) error {
	switch {
	case s.won():
		return rules.Refusal("The game is already won.")
	case m.Action == Draw && s.stock() == 0:
		return rules.Refusal("The stock is empty.")
	case m.Action == Draw:
		return nil
	case m.Action == Redeal && s.stock() != 0:
		return rules.Refusal("The stock still has cards to draw.")
	case m.Action == Redeal && s.turned() == 0:
		return rules.Refusal("There are no cards left to redeal.")
	case m.Action == Redeal && s.redeals == 0:
		return rules.Refusal("No redeals are left.")
	case m.Action == Redeal:
		return nil
	case m.Action != Remove || m.High == NoCard || max(m.Low, m.High) > DeckSize:
		return rules.Refusal("That is not a move.")
	}
	for _, c := range m.Cards() {
		if err := s.CanPlay(c); err != nil {
			return err
		}
	}
	switch sum := m.Low.Rank() + m.High.Rank(); {
	case sum == King:
		return nil
	case m.Low == NoCard:
		return rules.Refuse("Only a king goes alone. The %s needs %d more.", m.High.Name(), King-sum)
	case m.Low == m.High:
		return rules.Refusal("A card cannot pair with itself.")
	default:
		return rules.Refuse("%d + %d makes %d, not 13.", m.Low.Rank(), m.High.Rank(), sum)
	}
}

// CanPlay says why a card is not playable, if it is not.
func (s State) CanPlay(c Card) error {
	switch place := s.placeOf(c); {
	case place&s.playable() != 0:
		return nil
	case place&s.left == 0:
		return rules.Refuse("The %s is already gone.", c.Name())
	case place&pyramidPlaces != 0:
		return rules.Refuse("The %s is still covered.", c.Name())
	case place&s.stock() != 0:
		return rules.Refuse("The %s is still in the stock.", c.Name())
	default:
		return rules.Refuse("The %s is buried in the waste.", c.Name())
	}
}
