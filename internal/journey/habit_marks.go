package journey

import (
	"slices"

	"pyramids/internal/stats"
	"pyramids/internal/store"
)

type prize struct {
	medal  stats.Medal
	helped bool
}

// prizes are in the order in which a date's results replace each other. A mark stores a place in this list, so it is fixed.
var prizes = []prize{
	{stats.NoMedal, false},
	{stats.Bronze, true}, {stats.Bronze, false},
	{stats.Silver, true}, {stats.Gold, true},
	{stats.Silver, false}, {stats.Gold, false},
}

func (d Day) medalMark() store.Mark { return store.Mark("medal/" + d.String()) }

// MedalMarks is what to raise when a day's deal earns a medal.
func (d Day) MedalMarks(medal stats.Medal, helped bool) store.Progress {
	marks := store.Progress{}
	d.addMedal(marks, prize{medal, helped}, false)
	return marks
}

func (d Day) addMedal(marks store.Progress, earned prize, onTime bool) {
	if earned.medal == stats.NoMedal {
		return
	}
	marks[d.medalMark()] = max(marks[d.medalMark()], slices.Index(prizes, earned))
	if onTime {
		marks[d.Mark()] = 1
	}
}

// MarksOf is what results say of the habit. Releases without a calendar raised no marks, and dealt a daily only on its date.
func MarksOf(results []stats.Result) store.Progress {
	marks := store.Progress{}
	for _, r := range results {
		if day, err := ParseDay(r.Daily()); err == nil {
			day.addMedal(marks, prize{r.Cards.Earned(), r.Helped}, !r.Cards.Late)
		}
	}
	return marks
}

// CatchUp raises the marks for whatever the store has read since the last call, and reports whether any was missing.
// That brings in what an older release has stored, and mends progress that was damaged.
func CatchUp(saves *store.Store) bool {
	results, unfinished := saves.TakeNewDailies()
	if len(results)+len(unfinished) == 0 {
		return false
	}
	marks := MarksOf(results)
	for _, save := range unfinished {
		day, err := ParseDay(save.Record.Daily)
		if err == nil && save.Record.Cleared && !save.Record.Borrowed {
			day.addMedal(marks, prize{stats.Bronze, save.Record.Helped}, DayOf(save.Time) == day)
		}
	}
	known := saves.Progress()
	for mark, level := range marks {
		if known[mark] < level {
			saves.Raise(marks)
			return true
		}
	}
	return false
}
