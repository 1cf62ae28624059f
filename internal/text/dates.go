package text

import (
	"strconv"
	"time"
)

var months = [...]struct{ full, short string }{
	time.January:   {Later("month|January"), Later("short month|Jan")},
	time.February:  {Later("month|February"), Later("short month|Feb")},
	time.March:     {Later("month|March"), Later("short month|Mar")},
	time.April:     {Later("month|April"), Later("short month|Apr")},
	time.May:       {Later("month|May"), Later("short month|May")},
	time.June:      {Later("month|June"), Later("short month|Jun")},
	time.July:      {Later("month|July"), Later("short month|Jul")},
	time.August:    {Later("month|August"), Later("short month|Aug")},
	time.September: {Later("month|September"), Later("short month|Sep")},
	time.October:   {Later("month|October"), Later("short month|Oct")},
	time.November:  {Later("month|November"), Later("short month|Nov")},
	time.December:  {Later("month|December"), Later("short month|Dec")},
}

var weekdays = [...]string{
	Later("weekday|Sun"), Later("weekday|Mon"), Later("weekday|Tue"), Later("weekday|Wed"),
	Later("weekday|Thu"), Later("weekday|Fri"), Later("weekday|Sat"),
}

// Day writes a date: "14 Mar 2030".
func Day(t time.Time) string {
	// Translators: a whole date, with the short month. {n} is the day, and its plurals let the first of a month differ.
	return N(t.Day(), "date|{n} {month} {year}", "{n} {month} {year}", T(months[t.Month()].short), strconv.Itoa(t.Year()))
}

// DayOfMonth writes a date without its year: "14 March".
func DayOfMonth(t time.Time) string {
	// Translators: a date with the month's full name.
	return N(t.Day(), "date|{n} {month}", "{n} {month}", T(months[t.Month()].full))
}

// Month writes a month and its year.
func Month(t time.Time) string {
	return T("date|{Month} {year}", T(months[t.Month()].full), strconv.Itoa(t.Year()))
}

// Moment writes a date and a time by the player's own clock.
func Moment(t time.Time) string {
	t = place.Local(t)
	return T("date|{date}, {hour}:{minute}", Day(t), t.Format("15"), t.Format("04"))
}

// Weekday is a day's short name.
func Weekday(day time.Weekday) string { return T(weekdays[day]) }

// FirstWeekday is the day with which a calendar's weeks begin: in the player's country, or else in their language.
func FirstWeekday() time.Weekday {
	if country := place.country(); country != "" {
		return firstWeekdayIn(country)
	}
	// Translators: 0 for Sunday, 1 for Monday, 6 for Saturday.
	day, err := strconv.Atoi(T("first day of the week|1"))
	if err != nil || day < 0 || day >= len(weekdays) {
		return time.Monday
	}
	return time.Weekday(day)
}
