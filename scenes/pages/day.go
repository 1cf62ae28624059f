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
		result := dayResult(journey.HabitOf(stage.Store), day, journey.DayOf(stage.Host.Now()))
		stage.Host.Copy(result, func(err error) {
			if err == nil {
				stage.Toast(text.T("Copied. Paste it to a friend: it spoils nothing."))
				return
			}
			stage.Toast(text.T("It could not be copied: {cause}.", text.Cause(err)))
			if host, ok := stage.Host.(scenes.TextOfferer); ok {
				host.OfferText(result)
			}
		})
	}}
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
