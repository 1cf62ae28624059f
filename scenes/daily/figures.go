package daily

import (
	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// Figures fills a page of statistics with the habit's, over a way to the calendar.
func Figures(stage *scenes.Stage, f *ui.Form) {
	habit, today := journey.HabitOf(stage.Store), journey.DayOf(stage.Host.Now())
	var medals, solved, badges int
	for _, day := range habit.Days(today) {
		if habit.Medal(day) != stats.NoMedal {
			medals++
		}
		if habit.Stars(day) > 0 {
			solved++
		}
		if day == day.Month().First() && habit.Full(day.Month()) {
			badges++
		}
	}
	figure := func(label string, count int) ui.Figure { return ui.Figure{Label: label, Value: text.Number(count)} }
	f.Figures(figure(text.T("Streak"), habit.Streak(today)), figure(text.T("Best streak"), habit.BestStreak(today)))
	f.Figures(figure(text.T("Medals"), medals), figure(text.T("Puzzles"), solved), figure(text.T("Full months"), badges))
	f.Aside(text.T("The streak counts days in a row with a medal or a solved puzzle, each earned on its date."))
	f.Buttons(ui.Button{Label: text.T("Calendar"), Glyph: sprites.Calendar, Do: func() { stage.Push(New(stage)) }})
}
