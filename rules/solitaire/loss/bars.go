package loss

import (
	"slices"

	"pyramids/rules/solitaire"
)

// mostCards is the most that a reason may say are stuck.
const mostCards = 4

// bars finds the reasons that rest on plain facts about pairs of cards.
type bars struct {
	*board
	reach *reach // once all that can still happen is known
}

// beneath is the fact that one card cannot be played while another stays, if it is one.
func (b bars) beneath(under, over int) (Bar, bool) {
	bar := Bar{Under, b.deck[under], b.deck[over]}
	if b.talon.has(under) {
		bar.Kind = Buried
	}
	return bar, b.over[under].has(over) && !b.pairsThrough(under, over)
}

// between is what keeps a card from a partner for good, if anything does.
func (b bars) between(card, partner int) (Bar, bool) {
	if bar, ok := b.beneath(partner, card); ok {
		return bar, true
	}
	if bar, ok := b.beneath(card, partner); ok {
		return bar, true
	}
	switch {
	case b.reach == nil || !b.reach.playable.has(card):
		return Bar{}, false
	case b.reach.playable.has(partner):
		return Bar{Apart, b.deck[card], b.deck[partner]}, !b.reach.met[card].has(partner)
	default:
		return Bar{Kind: Sunk, Card: b.deck[partner]}, b.talon.has(partner)
	}
}

// find gives the reason that has the fewest cards stuck.
func (b bars) find() (reason Reason, found bool) {
	for size := 1; size <= mostCards && !found; size++ {
		for rank := solitaire.Ace; rank < solitaire.King && !found; rank++ {
			(b.ranks[rank] & b.goal).subsets(size, 0, func(stuck places) bool {
				reason, found = b.shortage(stuck)
				return found
			})
		}
		if !found && size > 1 {
			b.mayDeadlock().subsets(size, 0, func(stuck places) bool {
				reason, found = b.deadlock(stuck)
				return found
			})
		}
	}
	return reason, found
}

func (b bars) shortage(stuck places) (Reason, bool) {
	var useful places
	for card := range stuck.each() {
		for partner := range b.partners(card).each() {
			if _, barred := b.between(card, partner); !barred {
				useful |= 1 << partner
			}
		}
	}
	if useful.count() >= stuck.count() {
		return Reason{}, false
	}
	reason := Reason{Kind: Shortage, Cards: b.cardsAt(stuck), Partners: b.cardsAt(useful)}
	for card := range stuck.each() {
		for partner := range (b.partners(card) &^ useful).each() {
			bar, _ := b.between(card, partner)
			reason.add(bar)
		}
	}
	return reason, true
}

// mayDeadlock is the largest set of cards of which none can go first.
func (b bars) mayDeadlock() places {
	stuck := b.goal &^ b.ranks[solitaire.King]
	for before := places(0); before != stuck; {
		before = stuck
		for card := range before.each() {
			if !b.waits(card, stuck, func(Bar) {}) {
				stuck &^= 1 << card
			}
		}
	}
	return stuck
}

// waits reports whether a card has no partner for as long as some cards stay, and tells the facts that make it so.
func (b bars) waits(card int, stuck places, tell func(Bar)) bool {
	for partner := range b.partners(card).each() {
		bar, barred := Bar{}, false
		for over := range (b.over[partner] & stuck).each() {
			if !barred {
				bar, barred = b.beneath(partner, over)
			}
		}
		if !barred {
			bar, barred = b.between(card, partner)
		}
		if !barred {
			return false
		}
		tell(bar)
	}
	return true
}

func (b bars) deadlock(stuck places) (Reason, bool) {
	for card := range stuck.each() {
		if !b.waits(card, stuck, func(Bar) {}) {
			return Reason{}, false
		}
	}
	reason := Reason{Kind: Deadlock, Cards: b.cardsAt(stuck)}
	for card := range stuck.each() {
		b.waits(card, stuck, reason.add)
	}
	return reason, true
}

func (r *Reason) add(bar Bar) {
	if !slices.Contains(r.Bars, bar) {
		r.Bars = append(r.Bars, bar)
	}
}
