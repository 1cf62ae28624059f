package match

import (
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// parSteps bounds the search for par at a few seconds' work. Past it, par is not known.
const parSteps = 30_000

// par is the search for the fewest redeals with which a deal can be won.
type par struct {
	solver  solver.Solver
	state   parState
	redeals int // that are being tried, or were enough
	steps   int
}

type parState uint8

const (
	parUnstarted parState = iota
	parAnyWin             // asking whether the deal can be won at all
	parCounting
	parFound
	parNone
)

// step does a little of the work, and reports whether all is done.
func (p *par) step(start solitaire.State) bool {
	switch p.state {
	case parUnstarted:
		p.solver.Start(start)
		p.state = parAnyWin
	case parAnyWin, parCounting:
		p.search(start)
	case parFound, parNone:
		p.solver = solver.Solver{} // to let go of its memory
		return true
	}
	return false
}

func (p *par) search(start solitaire.State) {
	p.steps++
	switch verdict := p.solver.Step(); {
	case p.steps > parSteps, verdict == solver.Unwinnable && p.state == parAnyWin:
		p.state = parNone
	case verdict == solver.Winnable && p.state == parAnyWin:
		p.try(start, 0)
	case verdict == solver.Winnable:
		p.state = parFound
	case verdict == solver.Unwinnable:
		p.try(start, p.redeals+1)
	}
}

func (p *par) try(start solitaire.State, redeals int) {
	p.state, p.redeals = parCounting, redeals
	options := start.Options()
	if !options.Unlimited && redeals == options.Redeals {
		p.state = parFound
		return
	}
	deck, _, _ := start.Cards()
	options.Redeals, options.Unlimited = redeals, false
	p.solver.Start(solitaire.Start(deck, options))
}
