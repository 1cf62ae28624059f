package local

import (
	"pyramids/internal/climb"
	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/puzzle"
)

// ClimbTry is the only try at one of a climb's puzzles. It has no help or undo, and a miss plays itself to its end.
type ClimbTry struct {
	*Seat
	unsaved
	trial
	climb      *Climb
	level      journey.Level
	outcome    climb.Outcome
	attempted  rules.Record
	refutation []flaming.Move // what is left of it
	overtaken  bool
	clock      clock
}

func newClimbTry(c *Climb, level journey.Level, game match.Game) *ClimbTry {
	t := &ClimbTry{climb: c, level: level}
	t.Seat = newSeat(game, t)
	t.assess()
	return t
}

// Level is what is being tried.
func (t *ClimbTry) Level() journey.Level { return t.level }

// Outcome is empty until the try is decided, which may be before its last move.
func (t *ClimbTry) Outcome() climb.Outcome { return t.outcome }

// Attempted is the try up to its Outcome.
func (t *ClimbTry) Attempted() rules.Record { return t.attempted }

// Overtaken reports whether another window has gone on with the climb, so that this try no longer counts.
func (t *ClimbTry) Overtaken() bool { return t.overtaken }

// Offers has only the moves that make themselves, which may include the person's.
func (t *ClimbTry) Offers() (offers seat.Offers) {
	if t.Phase() == seat.Waiting {
		offers.Computer = t
	}
	return offers
}

// CanSkip reports whether the climb's skip can be spent just now.
func (t *ClimbTry) CanSkip() bool { return t.climb.CanSkip() && t.Phase() == seat.ToMove }

// Skip spends it.
func (t *ClimbTry) Skip() {
	if t.CanSkip() {
		t.decide(climb.Skipped)
	}
}

// Judge does a little of the work of the phase Judging, and reports whether all is done.
func (t *ClimbTry) Judge() bool {
	if !t.weigh() {
		return false
	}
	switch {
	case t.outcome != "":
	case t.finding.Verdict == rules.Met:
		t.decide(climb.Solved)
	case t.finding.Verdict == rules.Missed:
		t.decide(climb.Missed)
		game := t.game.(match.Tiles)
		t.refutation = puzzle.Explain(game.After(0), t.level.Goal, game.Played()).Line
	}
	return true
}

func (t *ClimbTry) decide(outcome climb.Outcome) {
	if t.write(string(outcome)) {
		t.outcome, t.attempted = outcome, t.game.Record()
	}
}

func (t *ClimbTry) write(step string) bool {
	t.overtaken = t.overtaken || !t.climb.write(step)
	return !t.overtaken
}

func (t *ClimbTry) accepts(move match.Move) bool { return t.write(climbMove + " " + move.String()) }

func (t *ClimbTry) assess() {
	t.judging = t.game.Judge(t.level.Goal)
	t.Judge()
}

func (t *ClimbTry) keep(by author) {
	if t.outcome == climb.Missed {
		t.refutation = t.refutation[1:]
	} else if by == byComputer && t.outcome == "" {
		t.write(climbMove + " " + t.game.MoveAt(t.Played()-1).String())
	}
	t.assess()
}

// tick lets only the window in front follow the others, or one that was left open would deal the next puzzle.
func (t *ClimbTry) tick(seconds float64, attending bool) {
	if t.clock.looks(seconds, attending) && attending && t.outcome == "" {
		t.overtaken = t.overtaken || t.climb.catchUp()
	}
}

func (t *ClimbTry) reply() match.Move {
	if t.outcome == climb.Missed {
		return t.refutation[0]
	}
	return t.finding.Reply
}

// coasting reports whether a wreck has all its tiles already, so that its last falls are not worth asking about.
func (t *ClimbTry) coasting() bool {
	goal := t.level.Goal
	return t.outcome == "" && goal.Kind == rules.GoalDemolish && t.finding.Count >= goal.Count
}

func (t *ClimbTry) ended() (seat.Phase, bool) {
	switch {
	case t.overtaken:
		return seat.Watching, true
	case t.judging != nil:
		return seat.Judging, true
	case len(t.refutation) > 0 || t.coasting():
		return seat.Waiting, true
	case t.outcome == climb.Missed:
		return seat.Failed, true
	default:
		return seat.Over, t.outcome != "" && !t.defends(t.Seat)
	}
}
