// Package daily is the calendar of daily deals and puzzles.
package daily

import (
	"pyramids/internal/journey"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/internal/games"
	"pyramids/scenes/ui"
)

// New makes the calendar, with today chosen.
func New(stage *scenes.Stage) scenes.Scene {
	return scenes.NewPage(stage, text.T("Daily"), func(f *ui.Form) {
		today := journey.DayOf(stage.Host.Now())
		f.Buttons(ui.Button{Label: text.T("Play the deal"), Primary: true, Do: func() { stage.Push(games.Daily(stage, today)) }})
	})
}
