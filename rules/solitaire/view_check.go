package solitaire

import (
	"slices"

	"pyramids/internal/fault"
)

// MarshalText writes a layout as the name of its variant.
func (l *Layout) MarshalText() ([]byte, error) { return []byte(l.Variant.String()), nil }

func (l *Layout) UnmarshalText(text []byte) error {
	variant, err := ParseVariant(string(text))
	*l = *variant.Layout()
	return err
}

var errImpossible = fault.New("the position is not a possible one")

// Check refuses a view that was read from outside, unless it accounts for each card once and fits its layout.
func (v View) Check() error {
	if v.Layout == nil || len(v.Table) != len(v.Layout.Places) || len(v.Wastes) != v.Layout.Stock.Wastes() {
		return errImpossible
	}
	piles := slices.Concat(slices.Concat(v.Wastes...), v.Cleared)
	shown, hidden := slices.Concat(v.Table, piles, []Card{v.Drawn}), v.Stock
	for place, c := range v.Table {
		if v.IsFaceDown(place) && c == NoCard {
			hidden++
		}
	}
	shown = slices.DeleteFunc(shown, func(c Card) bool { return c == NoCard })
	whole := v.Stock >= 0 && len(shown)+hidden == DeckSize && repeats(shown) == nil && !slices.Contains(piles, NoCard)
	if !whole || v.Redeals < 0 || slices.ContainsFunc(v.Playable, func(c Card) bool { return !slices.Contains(shown, c) }) {
		return errImpossible
	}
	return nil
}

// Check refuses an event that was read from outside, unless a move could have caused it.
func (e Event) Check() error {
	named := e.Action == Redeal || !slices.Contains(e.Cards, NoCard)
	counted := e.Action != Remove || len(e.Cards) == 1 || len(e.Cards) == 2
	if e.Action > Redeal || !named || !counted || slices.Contains(e.Uncovered, NoCard) {
		return fault.New("the events do not follow from the position")
	}
	return nil
}
