package journey

import "time"

// Month is a month of the calendar, counted from January of the year 0.
type Month int

// Month is the one that the day is in.
func (d Day) Month() Month {
	year, month, _ := d.Time().Date()
	return Month(12*year + int(month) - 1)
}

// First is the month's first day.
func (m Month) First() Day { return DayOf(time.Date(0, time.Month(m+1), 1, 0, 0, 0, 0, time.UTC)) }

// Days is the month's length.
func (m Month) Days() int { return int((m + 1).First() - m.First()) }
