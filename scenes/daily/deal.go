package daily

import (
	"pyramids/internal/journey"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes/cards"
)

// deal is a day's solitaire, which is found and graded between frames.
type deal struct {
	dealer *solver.Dealer
	apex   []solitaire.Card // the top two rows
	grade  rules.Grade
}

func newDeal(day journey.Day) *deal { return &deal{dealer: cards.DailyDealer(day)} }

func (d *deal) graded() bool { return d.grade != rules.Ungraded }

func (d *deal) step() (done bool) {
	d.grade, done = d.dealer.Grade()
	if done {
		number, _ := d.dealer.Step()
		deck := solitaire.Shuffle(number)
		d.apex, d.dealer = deck[:3], nil
	}
	return done
}

var gradeWords = map[rules.Grade]string{
	rules.Easy:   text.Later("Plain play often wins it."),
	rules.Medium: text.Later("Plain play wins it now and then."),
	rules.Hard:   text.Later("It can be won, but it needs a plan."),
}

// words is empty until the deal is graded.
func (d *deal) words() string {
	if !d.graded() {
		return ""
	}
	return text.T(gradeWords[d.grade])
}

// spoken is the grade and its meaning.
func (d *deal) spoken() string {
	if !d.graded() {
		return ""
	}
	return text.Join(text.T("The deal's grade: {grade}.", text.Grade(d.grade)), d.words())
}
