package text

import "time"

// Day writes a date: "14 Mar 2030".
func Day(t time.Time) string { return t.Format("2 Jan 2006") }

// DayOfMonth writes a date without its year: "14 March".
func DayOfMonth(t time.Time) string { return t.Format("2 January") }

// Month writes a month and its year.
func Month(t time.Time) string { return t.Format("January 2006") }

// Moment writes a date and a time by the player's own clock.
func Moment(t time.Time) string { return t.Local().Format("2 Jan 2006, 15:04") }

// Weekday is a day's short name.
func Weekday(day time.Weekday) string { return day.String()[:3] }

// FirstWeekday is the day with which a calendar's weeks begin.
func FirstWeekday() time.Weekday { return time.Monday }
