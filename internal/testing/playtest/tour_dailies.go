package playtest

import (
	"strings"
	"time"

	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire/solver"
)

// OpenCalendar goes to the dailies from wherever the player is.
func (p *Player) OpenCalendar() {
	p.Stage.Home()
	p.Tap("Daily")
}

// WinningMoves is how to win the solitaire on the table from where it stands.
func (p *Player) WinningMoves() []string {
	line, _ := new(solver.Solver).Solve(p.Cards().Now())
	return rules.Strings(line)
}

func (p *Player) tourDailies(see func(name string)) {
	p.OpenCalendar()
	p.Wait(1)
	see("calendar-empty")
	p.keepHabit()
	p.OpenCalendar()
	p.Wait(1)
	see("calendar")
	p.Tap("Play the deal")
	p.PlayCards(strings.Join(p.WinningMoves(), " "))
	p.Await("Calendar")
	see("daily-won")
	p.Tap("Calendar")
	see("calendar-done")
	p.Tap("Previous month", "Previous month", "Previous month", text.DayOfMonth(time.Date(2029, time.December, 30, 0, 0, 0, 0, time.UTC)))
	p.Wait(1)
	see("calendar-full") // it has six weeks
}

// keepHabit gives the player a winter of dailies, with every kind of day in it.
func (p *Player) keepHabit() {
	today := journey.DayOf(p.Today)
	for ago := 1; ago <= 110; ago++ {
		day, marks := today-journey.Day(ago), store.Progress{}
		if ago == 9 || ago == 12 {
			continue
		}
		if ago%5 != 4 {
			marks = day.MedalMarks(stats.Medals[ago%3], ago%7 == 3)
		}
		for _, star := range []journey.Star{journey.Solved, journey.Unaided, journey.Perfect}[:min(ago%5, journey.MostStars)] {
			marks[day.PuzzleID().Mark(star)] = 1
		}
		if ago < 8 || ago%11 > 1 {
			marks[day.Mark()] = 1
		}
		p.Stage.Store.Raise(marks)
	}
}
