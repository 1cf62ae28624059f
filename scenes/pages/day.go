package pages

import (
	"strings"

	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// CopyDayButton copies a day's medal and stars, as three lines that give away no card, tile or move.
func CopyDayButton(stage *scenes.Stage, day journey.Day) ui.Button {
	return ui.Button{ID: "copy day", Label: text.T("Copy result"), Glyph: sprites.Copy, Do: func() {
		stage.CopyResult(dayResult(journey.HabitOf(stage.Store), day, journey.DayOf(stage.Host.Now())))
	}}
}

// AddDayNews says what a daily has done for the streak and the month.
func AddDayNews(stage *scenes.Stage, f *ui.Form, day journey.Day) {
	habit, today := journey.HabitOf(stage.Store), journey.DayOf(stage.Host.Now())
	switch streak := habit.Streak(today); {
	case !habit.OnTime(day):
		f.Aside(text.T("It counts towards the month's badge, but is too late for the streak."))
	case day < today-1: // the streak has not changed
	case streak == 1:
		f.News(text.T("A streak has begun."))
	case streak >= habit.BestStreak(today):
		f.News(text.N(streak, "{n} day in a row: your best.", "{n} days in a row: your best."))
	default:
		f.News(text.N(streak, "{n} day in a row.", "{n} days in a row."))
	}
	if habit.Full(day.Month()) {
		f.News(text.T("{month} is complete!", text.Month(day.Time())))
	}
}

var medalSigns = map[stats.Medal]string{stats.NoMedal: "–", stats.Bronze: "🥉", stats.Silver: "🥈", stats.Gold: "🥇"}

func dayResult(habit journey.Habit, day, today journey.Day) string {
	title := text.T("Pyramids daily, {date}", text.Day(day.Time()))
	if streak := habit.Streak(today); streak > 1 && day == today && habit.OnTime(day) {
		title = text.Facts(title, text.N(streak, "{n} day in a row", "{n} days in a row"))
	}
	deal := text.T("Deal: {medal}", medalSigns[habit.Medal(day)])
	if habit.Helped(day) {
		deal = text.T("Deal: {medal} with help", medalSigns[habit.Medal(day)])
	}
	stars := strings.Repeat("★", habit.Stars(day)) + strings.Repeat("☆", journey.MostStars-habit.Stars(day))
	return strings.Join([]string{title, deal, text.T("Puzzle: {stars}", stars)}, "\n")
}
