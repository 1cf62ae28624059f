package local

import (
	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/internal/store"
)

// sitting is what the dailies need to know of one window's time with a game.
type sitting struct {
	opened  journey.Day
	bronzed bool // the bronze medal has been stored, which need not be done again at every move
}

// markDay puts a day in the streak if it is today, or was when this sitting began.
func (p *Play) markDay(day journey.Day) {
	if day == p.sitting.opened || day == journey.DayOf(p.saves.Now()) {
		p.saves.Raise(store.Progress{day.Mark(): 1})
	}
}

// Day is the date of the player's own try at a daily deal.
func (p *Play) Day() (journey.Day, bool) {
	notes := p.game.Noted()
	if notes.Daily == "" || notes.Borrowed {
		return 0, false
	}
	day, err := journey.ParseDay(notes.Daily)
	return day, err == nil
}

// noteBronze gives a daily deal its medal as soon as the pyramid is cleared, as the game may never be finished.
func (p *Play) noteBronze() {
	day, daily := p.Day()
	if !daily || !p.game.Noted().Cleared || p.sitting.bronzed {
		return
	}
	p.sitting.bronzed = true
	p.inheritHelp()
	p.award(day, stats.Bronze)
}

// noteResult gives a daily deal that has ended its medal, and says in the result if the date is not in the streak.
func (p *Play) noteResult(result *stats.Result) {
	day, daily := p.Day()
	if !daily {
		return
	}
	journey.CatchUp(p.saves) // this result may replace one that an older release stored without marks
	p.award(day, result.Cards.Earned())
	result.Cards.Late = !journey.HabitOf(p.saves).OnTime(day)
}

func (p *Play) award(day journey.Day, medal stats.Medal) {
	if medal != stats.NoMedal {
		p.saves.Raise(day.MedalMarks(medal, p.game.Noted().Helped))
		p.markDay(day)
	}
}
