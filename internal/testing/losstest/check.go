// Package losstest checks the reasons for lost solitaires. It shares no code with their finder: it only plays the real rules.
package losstest

import (
	"fmt"
	"slices"

	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/loss"
)

// Check says what is untrue of a reason in a position, if anything.
func Check(s solitaire.State, r loss.Reason) error {
	if len(r.Cards) == 0 {
		return fmt.Errorf("no card is named")
	}
	for _, c := range r.Named() {
		if !present(s, c) {
			return fmt.Errorf("%v is gone", c)
		}
	}
	for _, c := range r.Cards {
		if c.Rank() == solitaire.King || s.Goal() == solitaire.Relaxed && !within(s, c, s.Layout().Pyramid) {
			return fmt.Errorf("%v need not be paired", c)
		}
	}
	if err := checkBars(s, r.Bars); err != nil {
		return err
	}
	switch r.Kind {
	case loss.Shortage:
		return checkShortage(s, r)
	case loss.Deadlock:
		return checkDeadlock(s, r)
	default:
		return checkTangle(s, r)
	}
}

func checkBars(s solitaire.State, bars []loss.Bar) error {
	var hands map[uint64][]solitaire.Card
	together := func(cards ...solitaire.Card) bool {
		if hands == nil {
			hands = everyHand(s)
		}
		for _, hand := range hands {
			if slices.Contains(hand, cards[0]) && slices.Contains(hand, cards[len(cards)-1]) {
				return true
			}
		}
		return false
	}
	for _, bar := range bars {
		var holds bool
		switch bar.Kind {
		case loss.Under:
			holds = !offTable(s, bar.Card) && !offTable(s, bar.Other) && liesUnder(s, bar.Card, bar.Other)
		case loss.Buried:
			holds = s.Options().Redeals == 0 && !s.Options().Unlimited && slices.ContainsFunc(s.View(0).Wastes, func(waste []solitaire.Card) bool {
				height := slices.Index(waste, bar.Card)
				return height >= 0 && height < slices.Index(waste, bar.Other)
			})
		case loss.Sunk:
			holds = offTable(s, bar.Card) && !together(bar.Card)
		case loss.Apart:
			holds = together(bar.Card) && together(bar.Other) && !together(bar.Card, bar.Other)
		}
		if !holds {
			return fmt.Errorf("%+v is untrue", bar)
		}
	}
	return nil
}

// parted reports whether the facts keep two cards from pairing, for as long as some cards stay.
func parted(bars []loss.Bar, card, partner solitaire.Card, staying []solitaire.Card) bool {
	return slices.ContainsFunc(bars, func(bar loss.Bar) bool {
		held := bar.Kind == loss.Sunk || bar.Kind != loss.Apart && slices.Contains(staying, bar.Other)
		return solitaire.Take(bar.Card, bar.Other) == solitaire.Take(card, partner) || bar.Card == partner && held
	})
}

func checkShortage(s solitaire.State, r loss.Reason) error {
	if len(r.Partners) >= len(r.Cards) {
		return fmt.Errorf("%v are enough for %v", r.Partners, r.Cards)
	}
	for _, c := range r.Cards {
		for _, partner := range partnersOf(s, c) {
			if !slices.Contains(r.Partners, partner) && !parted(r.Bars, c, partner, nil) {
				return fmt.Errorf("nothing keeps %v from %v", c, partner)
			}
		}
	}
	return nil
}

func checkDeadlock(s solitaire.State, r loss.Reason) error {
	for _, c := range r.Cards {
		for _, partner := range partnersOf(s, c) {
			if !parted(r.Bars, c, partner, r.Cards) {
				return fmt.Errorf("nothing keeps %v from %v", c, partner)
			}
		}
	}
	return nil
}

func checkTangle(s solitaire.State, r loss.Reason) error {
	named := r.Named()
	stock := s.Layout().Stock
	anyOrder := stock == solitaire.Threes || stock == solitaire.Spread && s.Options().Redeals > 0
	switch talon := slices.DeleteFunc(cardsLeft(s), func(c solitaire.Card) bool { return !offTable(s, c) || !slices.Contains(named, c) }); {
	case canClear(s, r.Cards, named, anyOrder):
		return fmt.Errorf("%v can be cleared", r.Cards)
	case r.Kind == loss.Crossed && !slices.Equal(talon, r.Partners):
		return fmt.Errorf("the order is %v", talon)
	case r.Kind != loss.Crossed && canClear(s, r.Cards, named, true) != (r.Kind == loss.TooLate):
		return fmt.Errorf("the stock's part in it is not as said")
	default:
		return nil
	}
}
