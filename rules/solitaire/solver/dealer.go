package solver

import (
	"math"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// patience is how many steps a graded search gives the solver before it skips a deal.
const patience = 20

type stage uint8

const (
	shuffling stage = iota
	solving
	playing
	found
)

// Dealer looks for a winnable deal. The same request always finds the same deal.
type Dealer struct {
	candidates   func() rules.Deal
	options      solitaire.Options
	fewest, most int // the model player's wins
	patience     int

	stage   stage
	deal    rules.Deal
	steps   int
	solver  Solver
	grading grading
}

// NewDealer looks for a deal of a grade, or of any if it is Ungraded, from first upwards
// and wrapping at rules.MaxDeal. It skips deals that are slow to decide.
func NewDealer(first rules.Deal, o solitaire.Options, grade rules.Grade) *Dealer {
	last := max(first, 1) - 1
	d := &Dealer{options: o, patience: patience, candidates: func() rules.Deal {
		last = last%rules.MaxDeal + 1
		return last
	}}
	d.fewest, d.most = band(o, grade)
	return d
}

// NewDailyDealer looks for a date's deal under the default options. That deal must
// never change, so this dealer skips nothing and depends on exact verdicts alone.
func NewDailyDealer(year, month, day int) *Dealer {
	random := rules.Random(year*10000 + month*100 + day)
	return &Dealer{options: solitaire.DefaultOptions(), most: playouts, patience: math.MaxInt, candidates: func() rules.Deal {
		return rules.Deal(random.Next()%uint64(rules.MaxDeal)) + 1
	}}
}

// Step does a short piece of the work, and gives the deal once it is found.
func (d *Dealer) Step() (rules.Deal, bool) {
	switch d.stage {
	case shuffling:
		d.deal, d.steps, d.stage = d.candidates(), 0, solving
		position := solitaire.Start(solitaire.Shuffle(d.deal), d.options)
		d.solver.Start(position)
		d.grading.begin(d.deal, position)
	case solving:
		d.steps++
		if verdict := d.solver.Step(); verdict == Winnable {
			d.stage = playing
		} else if verdict == Unwinnable || d.steps == d.patience {
			d.stage = shuffling
		}
	case playing:
		switch inside, settled := d.grading.within(d.fewest, d.most); {
		case inside:
			d.stage = found
		case settled:
			d.stage = shuffling
		default:
			d.grading.step()
		}
	}
	if d.stage != found {
		return 0, false
	}
	return d.deal, true
}
