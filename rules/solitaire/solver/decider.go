package solver

import "pyramids/rules/solitaire"

// decider finds a verdict with the search that suits the stock.
type decider struct {
	isSpread bool
	removals removalSearch
	spread   spreadSearch
}

func (d *decider) start(position solitaire.State) {
	d.isSpread = position.Layout().Stock == solitaire.Spread
	if d.isSpread {
		d.spread.start(position)
	} else {
		d.removals.start(position)
	}
}

// advance looks at about as many nodes as the budget allows, and gives what is left of it.
func (d *decider) advance(budget int) int {
	if d.isSpread {
		return d.spread.advance(budget)
	}
	return d.removals.advance(budget)
}

func (d *decider) verdict() Verdict {
	if d.isSpread {
		return d.spread.verdict
	}
	return d.removals.verdict
}

func (d *decider) plan() plan {
	if d.isSpread {
		return d.spread.plan()
	}
	return d.removals.plan()
}
