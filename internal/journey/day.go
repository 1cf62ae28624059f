package journey

import (
	"bytes"
	_ "embed" // for the puzzles
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"
)

// Day is a date on the calendar, counted from 1 January 1970. It has no time zone, so adding 1 is always the next date.
type Day int

const secondsADay = 24 * 60 * 60

// DayOf is the date that a clock shows.
func DayOf(t time.Time) Day {
	return Day(time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC).Unix() / secondsADay)
}

// ParseDay reads a date written as 2006-01-02.
func ParseDay(date string) (Day, error) {
	t, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return 0, fmt.Errorf("%.24q is not a date: write one that exists as YYYY-MM-DD", date)
	}
	return DayOf(t), nil
}

// Time is the start of the day in UTC.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsADay, 0).UTC() }

func (d Day) String() string { return d.Time().Format(time.DateOnly) }

const dailyPrefix = "daily-"

// PuzzleID is that of the day's tile puzzle.
func (d Day) PuzzleID() ID { return ID(dailyPrefix + d.String()) }

// Day is the date of a daily puzzle.
func (id ID) Day() (Day, bool) {
	date, daily := strings.CutPrefix(string(id), dailyPrefix)
	day, err := ParseDay(date)
	return day, daily && err == nil
}

//go:embed levels/daily.jsonl
var dailyLines []byte

// dailyPool must never change its length or order, or every date would get another puzzle.
var dailyPool = sync.OnceValue(func() [][]byte { return slices.Collect(bytes.Lines(dailyLines)) })

// Daily is a date's tile puzzle.
func Daily(day Day) Level {
	size := len(dailyPool())
	l := parse(dailyPool()[(int(day)%size+size)%size])
	l.ID = day.PuzzleID()
	return l
}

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
