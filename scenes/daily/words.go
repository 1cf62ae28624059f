package daily

import (
	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/scenes/cards"
)

func (c *calendar) streakTitle() string {
	streak := c.habit.Streak(c.today)
	if streak == 0 {
		return text.T("Start a streak")
	}
	return text.N(streak, "{n} day in a row", "{n} days in a row")
}

func (c *calendar) streakNote() string {
	streak, best := c.habit.Streak(c.today), c.habit.BestStreak(c.today)
	var next string
	switch {
	case c.habit.OnTime(c.today):
		next = text.T("Today is done")
	case streak > 0:
		next = text.T("Keep it up today")
	case best == 0:
		return text.T("Earn a daily medal or star")
	}
	return text.Facts(next, text.N(max(best, streak), "Best: {n} day", "Best: {n} days"))
}

func (c *calendar) streakWords() string {
	return text.Stated(c.streakTitle(), c.streakNote())
}

func (c *calendar) medalWords(day journey.Day) string {
	if c.habit.Medal(day) == stats.NoMedal {
		return ""
	}
	return cards.MedalOf(c.habit.Medal(day), c.habit.Helped(day)).Name()
}

func (c *calendar) starWords(day journey.Day) string {
	if c.habit.Stars(day) == 0 {
		return ""
	}
	return text.N(c.habit.Stars(day), "{n} star", "{n} stars")
}

// standing is how a day has gone.
func (c *calendar) standing(day journey.Day) string {
	switch {
	case c.habit.OnTime(day):
		return text.Series([]string{c.medalWords(day), c.starWords(day), text.T("done on the day")})
	case c.habit.Done(day):
		return text.Series([]string{c.medalWords(day), c.starWords(day), text.T("done later")})
	default:
		return text.T("still to do")
	}
}

func (c *calendar) dayNote() string {
	switch date := c.chosen.Time(); {
	case c.chosen == c.today:
		return text.Facts(text.Weekday(date.Weekday()), text.Day(date))
	case c.habit.OnTime(c.chosen):
		return text.T("Done on the day")
	case c.habit.Done(c.chosen):
		return text.T("Done later")
	default:
		return text.T("Counts for the badge")
	}
}

func (c *calendar) dayWords() string {
	date := text.DayOfMonth(c.chosen.Time())
	if c.chosen == c.today {
		return text.T("Today is {date}: {standing}.", date, c.standing(c.chosen))
	}
	return text.Stated(date, c.standing(c.chosen))
}

func (c *calendar) monthCount() string {
	if c.habit.Full(c.month) {
		return text.T("A full month!")
	}
	return text.N(c.month.Days(), "{done} of {n} day", "{done} of {n} days", text.Number(c.habit.DoneIn(c.month)))
}

func (c *calendar) monthWords() string {
	name := text.Month(c.month.First().Time())
	if c.habit.Full(c.month) {
		return text.T("{month} has its badge: every day is done.", name)
	}
	return text.Stated(name, c.monthCount())
}
