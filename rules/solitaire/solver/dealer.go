package solver

import (
	"math"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

const (
	// stepsPerDeal is how many steps a graded search gives the solver before it skips a deal.
	stepsPerDeal = 2
	// stepsPerSearch is how many steps a graded search takes before it gives up: a few seconds' work.
	stepsPerSearch = 250_000
)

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
	stepsPerDeal int64
	stepsLeft    int64

	stage   stage
	deal    rules.Deal
	steps   int64
	decider decider
	grading grading
}

// NewDealer looks for a deal of a grade, or of any if it is Ungraded, from first upwards
// and wrapping at rules.MaxDeal. It skips deals that are slow to decide.
func NewDealer(first rules.Deal, o solitaire.Options, grade rules.Grade) *Dealer {
	last := max(first, 1) - 1
	d := &Dealer{options: o, stepsPerDeal: stepsPerDeal, stepsLeft: stepsPerSearch, candidates: func() rules.Deal {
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
	d := &Dealer{options: solitaire.DefaultOptions(), most: playouts, stepsPerDeal: math.MaxInt64, stepsLeft: math.MaxInt64}
	d.candidates = func() rules.Deal { return rules.Deal(random.Next()%uint64(rules.MaxDeal)) + 1 }
	return d
}

// Step does a short piece of the work, and gives the deal once it is found. It does nothing once the dealer is Exhausted.
func (d *Dealer) Step() (rules.Deal, bool) {
	if d.Exhausted() {
		return 0, false
	}
	d.stepsLeft--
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

// Grade is Step, and then goes on to say how hard the deal is. A deal between two grades gets the nearer.
func (d *Dealer) Grade() (grade rules.Grade, known bool) {
	switch {
	case d.stage != found:
		d.Step()
	case d.grading.played < playouts:
		d.grading.step()
	default:
		return scaleOf(d.options).nearest(d.grading.wins), true
	}
	return rules.Ungraded, false
}

// Exhausted reports whether the dealer has given up without finding a deal. The daily dealer never does.
func (d *Dealer) Exhausted() bool { return d.stage != found && d.stepsLeft <= 0 }

func (d *Dealer) shuffle() stage {
	d.deal, d.steps = d.candidates(), 0
	position := solitaire.Start(solitaire.Shuffle(d.deal), d.options)
	d.decider.start(position)
	if d.decider.verdict() == Unwinnable {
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
	d.decider.advance(stepWork)
	switch verdict := d.decider.verdict(); {
	case verdict == Winnable:
		return found
	case verdict == Unwinnable || d.steps == d.stepsPerDeal:
		return shuffling
	default:
		return solving
	}
}
