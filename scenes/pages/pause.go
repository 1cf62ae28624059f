// Package pages is the pages and dialogs that the menu and both games share.
package pages

import (
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// Maker makes a page.
type Maker func(*scenes.Stage) *scenes.Page

// Opens is what a button does to open a page.
func Opens(stage *scenes.Stage, page Maker) func() { return func() { stage.Push(page(stage)) } }

// Pause is the menu inside a game. The game gives its own words and rows of buttons afresh, as the language may change from here.
func Pause(stage *scenes.Stage, rules Maker, own func() (about string, rows [][]ui.Button)) *scenes.Page {
	return scenes.NewDialog(stage, text.T("Paused"), func(f *ui.Form) {
		about, extra := own()
		f.Aside(about)
		for _, row := range extra {
			f.Buttons(row...)
		}
		f.Buttons(
			ui.Button{Label: text.T("Rules"), Glyph: sprites.Book, Do: Opens(stage, rules)},
			ui.Button{Label: text.T("Settings"), Glyph: sprites.Gear, Do: Opens(stage, Settings)},
			ui.Button{Label: text.T("Controls"), Glyph: sprites.Keyboard, Do: Opens(stage, Controls)},
			MuteButton(stage))
		f.Footer = []ui.Button{
			{Label: text.T("Resume"), Primary: true, Do: stage.Pop},
			MainMenuButton(stage),
		}
	})
}

// MainMenuButton leaves whatever is open for the menu.
func MainMenuButton(stage *scenes.Stage) ui.Button {
	return ui.Button{Label: text.T("Main menu"), Do: func() { stage.Home() }}
}

// MuteButton turns all sound off and on.
func MuteButton(stage *scenes.Stage) ui.Button {
	return ui.Button{
		ID: "mute", Label: text.T("Mute"), Glyph: sprites.Sound,
		Do: func() { stage.Settings.Muted = !stage.Settings.Muted },
		Live: func() (string, sprites.Glyph) {
			if stage.Settings.Muted {
				return text.T("Muted"), sprites.Muted
			}
			return text.T("Mute"), sprites.Sound
		},
	}
}
