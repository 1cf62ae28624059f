// Package pages is the pages and dialogs that the menu and both games share.
package pages

import (
	"pyramids/scenes"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// Maker makes a page.
type Maker func(*scenes.Stage) *scenes.Page

// Opens is what a button does to open a page.
func Opens(stage *scenes.Stage, page Maker) func() { return func() { stage.Push(page(stage)) } }

// Pause is the menu inside a game. Each extra row is a row of the game's own buttons.
func Pause(stage *scenes.Stage, about string, rules Maker, extra ...[]ui.Button) *scenes.Page {
	return scenes.NewDialog(stage, "Paused", func(f *ui.Form) {
		f.Aside(about)
		for _, row := range extra {
			f.Buttons(row...)
		}
		f.Buttons(
			ui.Button{Label: "Rules", Glyph: sprites.Book, Do: Opens(stage, rules)},
			ui.Button{Label: "Settings", Glyph: sprites.Gear, Do: Opens(stage, Settings)},
			ui.Button{Label: "Controls", Glyph: sprites.Keyboard, Do: Opens(stage, Controls)})
		f.Footer = []ui.Button{
			{Label: "Resume", Primary: true, Do: stage.Pop},
			{Label: "Main menu", Do: func() { stage.Home() }},
		}
	})
}

// MuteButton turns all sound off and on.
func MuteButton(stage *scenes.Stage) ui.Button {
	return ui.Button{
		Label: "Mute", Glyph: sprites.Sound,
		Do: func() { stage.Settings.Muted = !stage.Settings.Muted },
		Live: func() (string, sprites.Glyph) {
			if stage.Settings.Muted {
				return "Muted", sprites.Muted
			}
			return "Mute", sprites.Sound
		},
	}
}
