package solver

import (
	"math"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// patience is how many steps a graded search gives the solver before it skips a deal.
const patience = 2

type stage uint8

const (
	shuffling stage = iota
	playing
	solving
	found
)

// Dealer looks for a winnable deal. The same request always finds the same deal.
type Dealer struct {
	candidates   func() rules.Deal
	options      solitaire.Options
	fewest, most int // the model player's wins
	patience     int64

	stage   stage
	deal    rules.Deal
	steps   int64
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
	return &Dealer{options: solitaire.DefaultOptions(), most: playouts, patience: math.MaxInt64, candidates: func() rules.Deal {
		return rules.Deal(random.Next()%uint64(rules.MaxDeal)) + 1
	}}
}

// Step does a short piece of the work, and gives the deal once it is found.
func (d *Dealer) Step() (rules.Deal, bool) {
	switch d.stage {
	case shuffling:
		d.stage = d.shuffle()
	case playing:
		d.stage = d.play()
	case solving:
		d.stage = d.solve()
	}
	if d.stage != found {
		return 0, false
	}
	return d.deal, true
}

func (d *Dealer) shuffle() stage {
	d.deal, d.steps = d.candidates(), 0
	position := solitaire.Start(solitaire.Shuffle(d.deal), d.options)
	if d.solver.Start(position); d.solver.verdict == Unwinnable {
		return shuffling
	}
	d.grading.begin(d.deal, position)
	return playing
}

func (d *Dealer) play() stage {
	switch inside, settled := d.grading.within(d.fewest, d.most); {
	case !settled:
		d.grading.step()
		return playing
	case !inside:
		return shuffling
	case d.grading.wins > 0: // a game won is proof enough
		return found
	default:
		return solving
	}
}

func (d *Dealer) solve() stage {
	d.steps++
	switch verdict := d.solver.Step(); {
	case verdict == Winnable:
		return found
	case verdict == Unwinnable || d.steps == d.patience:
		return shuffling
	default:
		return solving
	}
}
