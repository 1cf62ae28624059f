package local

import (
	"fmt"
	"math/rand/v2"

	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/internal/seat"
	"pyramids/internal/store"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/dynasty"
)

// Dynasty is the seat at a run, whose game is the pyramid on the table. Each step is in the journal before it is shown.
type Dynasty struct {
	*Seat
	unsaved
	// Earlier is the records of the other runs, as they were when this sitting began.
	Earlier Records

	saves  *store.Store
	listed Run
	story  story
	table  *solitaire.Game
	ahead  search
	clock  clock
}

// search is for the deal of one pyramid.
type search struct {
	pyramid int
	dealer  *dynasty.Dealer
	found   rules.Deal
}

// RandomRun is the number of a new run. It is short, so that it is easy to pass on.
func RandomRun(saves *store.Store) dynasty.Number {
	const least, span = 100_000, 900_000
	for runs := AllRuns(saves); ; {
		if n := dynasty.Number(least + rand.IntN(span)); len(runs.Of(n)) == 0 {
			return n
		}
	}
}

// StartRun begins a try at a number, or goes on with one that is unfinished, so that no second window can scout for the first.
func StartRun(saves *store.Store, n dynasty.Number) *Dynasty {
	tries := AllRuns(saves).Of(n)
	if unfinished := tries.Unfinished(); len(unfinished) > 0 {
		return OpenRun(saves, unfinished[len(unfinished)-1])
	}
	journal := store.Dynasties.Begin(saves, fmt.Sprintf(openingStep, int(n)))
	return OpenRun(saves, Run{Number: n, Practice: len(tries) > 0, journal: journal})
}

// OpenRun sits down at a listed run as it stands now, finished or not.
func OpenRun(saves *store.Store, listed Run) *Dynasty {
	d := &Dynasty{saves: saves, listed: listed, table: solitaire.NewGame(1, solitaire.Arcade.Options())}
	d.Seat = newSeat(d.table, d)
	d.Earlier = AllRuns(saves).where(func(r Run) bool { return r.journal.ID != listed.journal.ID }).Records()
	listed.journal.CatchUp()
	d.reread()
	return d
}

func (d *Dynasty) reread() {
	d.story = retell(d.listed.Number, d.listed.journal.Steps)
	d.layTable()
}

func (d *Dynasty) layTable() {
	if d.Laid() > 0 {
		*d.table = *d.story.run.Game()
	}
}

// Standing is how a run stands, without its face-down cards.
type Standing struct {
	Run
	Phase                 dynasty.Phase
	Pyramid, Purse, Undos int
	// Gift is the one that was chosen for this pyramid, and Offer the two that follow it.
	Gift  dynasty.Gift
	Offer [2]dynasty.Gift
	// Stuck is true if the run is over because no card could be removed again.
	Stuck bool
	// ToBeat is a challenger's score, or zero.
	ToBeat int
	// Points is what each pyramid has scored.
	Points []int
}

func (d *Dynasty) Standing() Standing {
	now := d.story.run
	s := Standing{
		Run: d.listed, Phase: now.Phase, Pyramid: now.Pyramid, Purse: now.Purse, Undos: now.Undos,
		Gift: now.Gift, Offer: now.Offer(), Stuck: d.story.stuck, ToBeat: d.story.toBeat, Points: d.story.points,
	}
	s.sumUp(now)
	return s
}

// Laid is how many pyramids have been laid out. There is no view until the first has.
func (d *Dynasty) Laid() int { return len(d.story.points) }

// Chain is the removals since the last draw.
func (d *Dynasty) Chain() int { return d.story.run.Chain }

// Earned is what the last move scored.
func (d *Dynasty) Earned() (removal, rows int) {
	return d.story.run.Earned.Removal, d.story.run.Earned.Rows
}

// OpenStock is the stock from its top, if that is the gift.
func (d *Dynasty) OpenStock() (stock []solitaire.Card, open bool) {
	now := d.story.run
	return now.FaceUp(), now.Gift == dynasty.FaceUpStock && now.Pyramid == d.Laid()
}

// Lost is a copy of the pyramid that ended the run. There is none before the end, as it would show the stock.
func (d *Dynasty) Lost() (match.Game, bool) {
	if now := d.story.run; now.Phase == dynasty.Over && d.Laid() > now.Cleared {
		return now.Game(), true
	}
	return nil, false
}

// Offers has no help, and no automatic draw, which would break a chain. Undos are the run's own.
func (d *Dynasty) Offers() seat.Offers { return seat.Offers{Counting: d.table} }

func (d *Dynasty) ended() (seat.Phase, bool) {
	if d.story.run.Phase == dynasty.DeadEnd {
		return seat.Failed, true
	}
	return seat.Over, d.story.run.Phase != dynasty.Playing
}

func (d *Dynasty) Send(move match.Move) {
	err := d.referee.Check(0, d.Played(), move)
	if err == nil && d.story.run.Phase != dynasty.Playing {
		err = referee.Refusal{Reason: referee.Turn}
	}
	if err == nil && d.take(dynasty.Step{Move: move.(solitaire.Move)}) {
		err = d.make(move, byPerson)
	}
	d.answer(move, err)
}

func (d *Dynasty) CanUndo() bool { return d.story.run.CanUndo() }

// Undo spends one of the gift's.
func (d *Dynasty) Undo() {
	if d.take(dynasty.Step{Kind: dynasty.Undo}) {
		d.layTable()
		d.listener.Jumped(seat.WentTo)
	}
}

// Choose takes a gift, and reports whether that was still to be done.
func (d *Dynasty) Choose(gift dynasty.Gift) bool {
	return d.take(dynasty.Step{Kind: dynasty.Choose, Gift: gift})
}

// GiveUp ends the run with the score that it has.
func (d *Dynasty) GiveUp() {
	if d.take(dynasty.Step{Kind: dynasty.GiveUp}) {
		d.listener.Jumped(seat.CaughtUp)
	}
}

// Challenge sets the score to beat.
func (d *Dynasty) Challenge(score int) {
	if d.story.run.Phase != dynasty.Over && score != d.story.toBeat && d.write(fmt.Sprintf(targetStep, score)) {
		d.story.toBeat = score
	}
}

// Prepare does a little of the search for the next pyramid, and reports whether all is done.
func (d *Dynasty) Prepare() (done bool) {
	if next := d.Laid() + 1; d.ahead.pyramid != next {
		d.ahead = search{pyramid: next, dealer: dynasty.NewDealer(d.listed.Number, next)}
	}
	if !d.Prepared() {
		d.ahead.found, _ = d.ahead.dealer.Step()
	}
	return d.Prepared()
}

// Prepared reports whether Prepare has nothing to do.
func (d *Dynasty) Prepared() bool {
	return d.story.run.Phase == dynasty.Over || d.ahead.pyramid == d.Laid()+1 && d.ahead.found != 0
}

// Lay puts the next pyramid on the table, if it is due and prepared. A new screen should show it.
func (d *Dynasty) Lay() {
	if d.Prepared() && d.take(dynasty.Step{Kind: dynasty.Lay, Deal: d.ahead.found}) {
		d.layTable()
	}
}

// take makes a step, unless the rules refuse it or another window has gone on.
func (d *Dynasty) take(step dynasty.Step) bool {
	before, after := d.story.run, d.story
	if after.apply(step) != nil || !d.write(step.String()) {
		return false
	}
	d.story = after
	now := after.run
	if now.Phase == dynasty.Over {
		d.write(fmt.Sprintf(closingStep, now.Score, now.Cleared, now.LongestChain))
	}
	if !d.listed.Practice && (now.Phase != before.Phase || now.LongestChain > before.LongestChain) && now.Score > 0 {
		d.saves.Raise(store.Progress{store.DynastyPyramids: now.Cleared, store.DynastyChain: now.LongestChain, store.DynastyScore: now.Score})
	}
	return true
}

func (d *Dynasty) write(step string) bool {
	added := d.listed.journal.Add(step)
	if !added {
		d.follow()
	}
	return added
}

// follow takes up what another window has written.
func (d *Dynasty) follow() {
	wasOver := d.story.run.Phase == dynasty.Over
	d.reread()
	switch {
	case d.story.run.Phase != dynasty.Over:
		d.listener.Jumped(seat.FollowedMoves)
	case !wasOver:
		d.listener.Jumped(seat.FollowedEnd)
	}
}

func (d *Dynasty) tick(seconds float64, attending bool) {
	if d.clock.looks(seconds, attending) && d.listed.journal.CatchUp() {
		d.follow()
	}
}
