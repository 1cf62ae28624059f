package main

import (
	"slices"

	"pyramids/rules/solitaire"
)

// plan is a way to clear the pyramid, which only a face-up stock lets a player be sure of. Zero is a draw or redeal.
type plan []uint64

// planned looks for a plan, or a better one, and gives its next move.
func (p *player) planned(s sight) (move solitaire.Move, sure bool) {
	known := slices.Clone(p.memory)
	known.add(s.faceUp...)
	if len(s.faceUp) > 0 && len(s.legal) > 1 {
		p.improvePlan(known, s)
	}
	if len(p.plan) == 0 {
		return move, false
	}
	next := p.plan[0]
	p.plan = p.plan[1:]
	return s.legal[slices.IndexFunc(s.legal, func(m solitaire.Move) bool { return known.places(m.Cards()) == next })], true
}

// improvePlan imagines as many endings as the player would for this choice anyway.
func (p *player) improvePlan(known memory, s sight) {
	start := known.imagine(s)
	known.guess(start, &p.random)
	most := 0.0
	if len(p.plan) > 0 {
		b := start
		for _, cards := range p.plan {
			b.play(cards)
		}
		most = b.playOut(&p.random)
	}
	for range p.foresight * len(s.legal) {
		b := start
		b.line = []uint64{}
		if worth := b.playOut(&p.random); worth > most {
			p.plan, most = b.line, worth
		}
	}
}
