package journey

import (
	"slices"
	"strings"

	"pyramids/internal/stats"
	"pyramids/internal/store"
)

// Habit is how the dailies have gone. It reads marks alone, so it costs the same however many results there are.
type Habit struct{ marks Progress }

// HabitOf is the habit as every window has left it.
func HabitOf(saves *store.Store) Habit { return Habit{Progress(saves.Progress())} }

// Medal is the best that a day's deal has earned.
func (h Habit) Medal(day Day) stats.Medal { return h.best(day).medal }

// Helped reports whether that medal was earned with help.
func (h Habit) Helped(day Day) bool { return h.best(day).helped }

func (h Habit) best(day Day) prize {
	return prizes[max(0, min(h.marks[day.medalMark()], len(prizes)-1))]
}

// Stars is how many a day's puzzle has earned.
func (h Habit) Stars(day Day) int { return h.marks.Stars(day.PuzzleID()) }

// Done reports whether a day has a medal or a solved puzzle, whenever it was played.
func (h Habit) Done(day Day) bool { return h.Medal(day) != stats.NoMedal || h.Stars(day) > 0 }

// OnTime reports whether a day was done on its date.
func (h Habit) OnTime(day Day) bool { return h.marks[day.Mark()] > 0 }

// Streak is the length of the run of days done on time that reaches today, or yesterday while today is still to do.
// The run may go on past today, so that flying west or setting the clock back takes nothing from it.
func (h Habit) Streak(today Day) int {
	last := today
	if !h.OnTime(today) {
		last--
	}
	first := last + 1
	for h.OnTime(first - 1) {
		first--
	}
	return h.runFrom(first)
}

func (h Habit) runFrom(first Day) (days int) {
	for h.OnTime(first + Day(days)) {
		days++
	}
	return days
}

// BestStreak is the longest that there has been. A run that begins after today was made by a clock that was ahead.
func (h Habit) BestStreak(today Day) (best int) {
	for _, day := range h.Days(today) {
		if !h.OnTime(day - 1) {
			best = max(best, h.runFrom(day))
		}
	}
	return best
}

// Days is every day up to today that has a mark of any kind, in order.
func (h Habit) Days(today Day) (days []Day) {
	for mark := range h.marks {
		_, name, _ := strings.Cut(string(mark), "/")
		day, err := ParseDay(strings.TrimPrefix(name, dailyPrefix))
		if err == nil && day <= today {
			days = append(days, day)
		}
	}
	slices.Sort(days)
	return slices.Compact(days)
}

// DoneIn counts a month's days that are done.
func (h Habit) DoneIn(month Month) (days int) {
	for i := range month.Days() {
		if h.Done(month.First() + Day(i)) {
			days++
		}
	}
	return days
}

// Full reports whether a month has earned its badge. Days that were made up later count.
func (h Habit) Full(month Month) bool { return h.DoneIn(month) == month.Days() }
