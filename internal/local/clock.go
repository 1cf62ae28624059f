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

func (p *Play) tick(seconds float64, attending bool) {
	returned := attending && !p.clock.attending
	p.clock.attending = attending
	p.clock.sinceLook += seconds
	if returned || p.clock.sinceLook >= lookSeconds {
		p.clock.sinceLook = 0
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
