package local

import (
	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/internal/store"
	"pyramids/rules"
)

// Try is a game that is played for a level's goal. It is saved like any other from its first move,
// the other seats defend perfectly, and it earns stars in place of a result.
type Try struct {
	*Play
	trial
	level journey.Level
	met   bool
	award Award
}

// Attempt goes on with the latest unfinished try at a level, or else begins one for a person.
func Attempt(saves *store.Store, level journey.Level, person rules.Player) *Try {
	for _, save := range saves.Games() {
		if save.Record.Journey != string(level.ID) {
			continue
		}
		if p, err := Resume(saves, save); err == nil {
			if t, ok := p.AsTry(); ok {
				return t
			}
		}
	}
	game := level.Start(person)
	game.Noted().ID = newID()
	p := newPlay(saves, game)
	p.visiting = true
	return newTry(p, level)
}

// AsTry turns a resumed game into the try that it is, if it is one. Only the try may be used afterwards.
func (p *Play) AsTry() (*Try, bool) {
	level, ok := journey.LevelOf(p.game.Record())
	if !ok {
		return nil, false
	}
	return newTry(p, level), true
}

func newTry(p *Play, level journey.Level) *Try {
	t := &Try{Play: p, level: level}
	p.mode = t
	p.noteBegun()
	t.assess()
	return t
}

// Level is what is being tried.
func (t *Try) Level() journey.Level { return t.level }

// Attempted is the try so far. Unlike Record it needs no ending, as a level's start is no secret.
func (t *Try) Attempted() rules.Record { return t.game.Record() }

// Judge does a little of the work of the phase Judging, and reports whether all is done.
func (t *Try) Judge() bool {
	if t.judging == nil {
		return true
	}
	if !t.weigh() {
		return false
	}
	switch t.finding.Verdict {
	case rules.Met:
		t.standing = match.Won
		t.succeed()
	case rules.Missed:
		t.standing = match.DeadEnd
		t.spendFirstTry()
	case rules.Open:
	}
	return true
}

// Clue is the search for a hint. Showing what it finds is help.
func (t *Try) Clue() func() (match.Clue, bool) { return t.game.Clue(t.level.Goal, t.level.Solution) }

// Retry goes back to the start. There is then nothing to continue, so the save goes.
func (t *Try) Retry() {
	if t.CanUndo() {
		t.Restart()
		t.slot.Discard()
		t.visiting = true
	}
}

// assess judges a solitaire at once, so that a quick player never waits.
func (t *Try) assess() {
	t.standing = match.Going
	t.judging = t.game.Judge(t.level.Goal)
	t.Judge()
}

func (t *Try) keep(by author) {
	if by == byPerson {
		t.visiting, t.changedOn = false, journey.DayOf(t.saves.Now())
	}
	if !t.solved() && !t.visiting && !t.WatchedDaily() {
		t.game.Noted().Helped = t.Helped()
		t.save()
	}
	t.assess()
}

func (t *Try) allowsUndo() bool { return !t.solved() }
func (t *Try) noteUndo()        { t.spendFirstTry() }

// followsUp is false because every move counts against a challenge's limit and its par.
func (*Try) followsUp() bool { return false }

func (t *Try) reply() match.Move { return t.finding.Reply }

// ended lets a defender play on after the verdict, to show why it is so.
func (t *Try) ended() (seat.Phase, bool) {
	switch {
	case t.judging != nil:
		return seat.Judging, true
	case t.defends(t.Seat):
		return 0, false
	case t.solved():
		return seat.Over, true
	default:
		return seat.Failed, t.finding.Verdict == rules.Missed
	}
}
