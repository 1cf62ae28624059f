package main

import (
	"math"
	"slices"

	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/dynasty"
)

// style is a way of playing.
type style struct {
	name string
	// foresight is how many endings the player imagines for each move. With none, it takes the first pair in sight.
	foresight int
	// slips is how many times in a hundred it draws without looking.
	slips int
}

var (
	firstPair = style{name: "First pair"}
	hasty     = style{name: "Hasty", foresight: 24, slips: 10}
	careful   = style{name: "Careful", foresight: 24}
)

// regret is how much better another move must have been for an undo to be spent on it.
const regret = 0.2

// player plays one pyramid.
type player struct {
	style
	random rules.Random
	memory memory
	plan   plan
	turns  []turn
	// regretted is the move that was just undone.
	regretted []solitaire.Move
}

// turn is a move that stands, and what was seen before it.
type turn struct {
	sight sight
	move  solitaire.Move
	// telling is whether it was a slip, or more has been seen since it was chosen.
	telling bool
}

func (p *player) step(s sight) dynasty.Step {
	known := len(p.memory)
	p.memory.note(s)
	if move, sure := p.planned(s); sure {
		return dynasty.Step{Move: move}
	}
	if s.canUndo && p.foresight > 0 && p.regrets(s, len(p.memory) > known) {
		last := len(p.turns) - 1
		p.turns, p.regretted = p.turns[:last], []solitaire.Move{p.turns[last].move}
		return dynasty.Step{Kind: dynasty.Undo}
	}
	if len(s.legal) == 0 {
		return dynasty.Step{Kind: dynasty.GiveUp}
	}
	t := p.choose(s)
	p.turns, p.regretted = append(p.turns, t), nil
	return dynasty.Step{Move: t.move}
}

func (p *player) choose(s sight) turn {
	moves, last := without(s.legal, p.regretted...), s.legal[len(s.legal)-1]
	switch {
	case p.foresight == 0 || len(moves) == 0:
		return turn{sight: s, move: s.legal[0]}
	case len(moves) == 1:
		return turn{sight: s, move: moves[0]}
	case last.Action == solitaire.Draw && p.regretted == nil && p.random.Below(100) < p.slips:
		return turn{sight: s, move: last, telling: true}
	}
	move, _ := p.best(s, moves)
	return turn{sight: s, move: move}
}

// regrets reports whether the last move should be undone, which it always should at a dead end.
func (p *player) regrets(s sight, sawMore bool) bool {
	last := p.turns[len(p.turns)-1]
	others := without(last.sight.legal, last.move)
	if len(s.legal) == 0 || len(without(s.legal, p.regretted...)) == 0 {
		return true
	}
	if len(others) == 0 || !sawMore && !last.telling {
		return false
	}
	_, made := p.best(last.sight, []solitaire.Move{last.move})
	_, missed := p.best(last.sight, others)
	return missed > made+regret
}

// best is the move whose imagined endings are worth most. Each move meets the same guesses and the same luck.
func (p *player) best(s sight, moves []solitaire.Move) (best solitaire.Move, worth float64) {
	start, totals := p.memory.imagine(s), make([]float64, len(moves))
	for range p.foresight {
		p.memory.guess(start, &p.random)
		seed := rules.Random(p.random.Next())
		for i, move := range moves {
			b, luck := start, seed
			b.play(p.memory.places(move.Cards()))
			totals[i] += b.playOut(&luck)
		}
	}
	worth = math.Inf(-1)
	for i, total := range totals {
		if mean := total / float64(p.foresight); mean > worth {
			best, worth = moves[i], mean
		}
	}
	return best, worth
}

func without(moves []solitaire.Move, unwanted ...solitaire.Move) []solitaire.Move {
	return slices.DeleteFunc(slices.Clone(moves), func(m solitaire.Move) bool { return slices.Contains(unwanted, m) })
}
