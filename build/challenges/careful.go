package main

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// What a move is worth to the careful player.
const (
	turnWorth      = 5
	wantedWorth    = 20 // a card that the goal asks for, or one that lies on such a card
	talonWorth     = 6  // a card of the talon, when all must go
	spareWorth     = -2 // any other card
	freeKingWorth  = 10 // a king that can be taken in place of a draw
	uncoverWorth   = 4  // each wanted card uncovered
	partnerWorth   = 12 // each partner of a wanted card uncovered
	strandingWorth = -60
	noise          = 12
)

// careful is a model of a person's first try. It heads for the goal, looks one move ahead, and remembers nothing.
func careful(r *rules.Random, now *scene, moves []solitaire.Move) solitaire.Move {
	s := newSight(now)
	best, most := moves[0], -1000
	for _, m := range moves {
		worth := s.worth(m) + r.Below(noise)
		if worth > most {
			best, most = m, worth
		}
	}
	return best
}

func (s *sight) worth(m solitaire.Move) (worth int) {
	if isTurn(m) {
		return turnWorth
	}
	var taken uint64
	for _, card := range m.Cards() {
		place := slices.Index(s.Table, card)
		if place >= 0 {
			taken |= 1 << place
		}
		switch {
		case s.asksFor(card) || place >= 0 && s.wanted>>place&1 != 0:
			worth += wantedWorth
		case s.allMustGo():
			worth += talonWorth
		case s.goal.Kind == rules.GoalScore && s.wanted == 0:
			worth += wantedWorth
		case card == s.Drawn && card.Rank() == solitaire.King && s.Layout.Stock == solitaire.OpenStock:
			worth += freeKingWorth
		default:
			worth += spareWorth
		}
	}
	if s.strands(m) {
		worth += strandingWorth
	}
	return worth + s.uncovering(taken)
}

func (s *sight) uncovering(taken uint64) (worth int) {
	for place, p := range s.Layout.Places {
		over := p.CoveredBy & s.left
		switch {
		case over == 0 || over&^taken != 0:
		case s.wanted>>place&1 != 0:
			worth += uncoverWorth
		case s.isAwaited(s.Table[place], taken):
			worth += partnerWorth
		}
	}
	return worth
}
