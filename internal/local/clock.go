package local

import "pyramids/internal/match"

const (
	clockSaveSeconds = 5
	lookSeconds      = 1   // between looks at what other windows have done
	mostSeconds      = 1e9 // a record with more is refused
)

type clock struct {
	saved     float64 // the game's seconds when they were last saved
	attending bool
	sinceLook float64
}

// looks lets time pass, and reports whether a look at other windows is due.
func (c *clock) looks(seconds float64, attending bool) bool {
	returned := attending && !c.attending
	c.attending = attending
	c.sinceLook += seconds
	due := returned || c.sinceLook >= lookSeconds
	if due {
		c.sinceLook = 0
	}
	return due
}

func (p *Play) tick(seconds float64, attending bool) {
	if p.clock.looks(seconds, attending) {
		p.lookElsewhere()
	}
	notes := p.game.Noted()
	running := attending && p.game.Started() && p.standing == match.Going
	if running {
		notes.Seconds = min(notes.Seconds+seconds, mostSeconds)
	}
	unsaved := notes.Seconds - p.clock.saved
	if unsaved > clockSaveSeconds || unsaved > 0 && !running {
		p.clock.saved = notes.Seconds
		p.slot.SaveClock(notes.Seconds)
	}
}
