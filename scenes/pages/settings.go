package pages

import (
	"pyramids/audio"
	"pyramids/scenes"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// Settings is the page of sound, motion and aids.
func Settings(stage *scenes.Stage) *scenes.Page {
	s := stage.Settings
	return scenes.NewPage(stage, "Settings", func(f *ui.Form) {
		f.Heading("Sound")
		f.Slider("Effects", &s.Effects, func() { stage.Play(audio.WoodKnock) })
		f.Slider("Music", &s.Music, stage.Redraw)
		f.Toggle("Mute", "Silence both, and keep the volumes.", &s.Muted)

		f.Heading("Picture")
		type speed = ui.Option[float64]
		ui.Choice(f, "Animation", &s.Speed, speed{Label: "Slow", Value: 0.6}, speed{Label: "Normal", Value: 1},
			speed{Label: "Fast", Value: 1.7}, speed{Label: "Fastest", Value: 3})
		f.Toggle("Reduced motion", "No shaking, flashes or fireworks.", &s.ReducedMotion)
		f.Toggle("Four-colour deck", "Green clubs and blue diamonds.", &s.FourColour)
		f.Buttons(ui.Button{Label: "Full screen", Glyph: sprites.Fullscreen, Do: stage.Host.ToggleFullscreen})

		f.Heading("Aids")
		f.Toggle("Preview mayhem", "Mark safe tiles, and show what a move will bring down.", &s.Preview)
		f.Toggle("Light up partners", "In solitaire, show the cards that pair with the chosen one.", &s.Partners)
		f.Toggle("Show if winnable", "In solitaire, always show whether the game can still be won. This counts as help.", &s.Outlook)
	})
}

// Controls is the page of gestures and shortcuts.
func Controls(stage *scenes.Stage) *scenes.Page {
	return scenes.NewPage(stage, "Controls", func(f *ui.Form) {
		f.Heading("Mouse and touch")
		f.Entry("Drag", "Carry a card to its partner, or a tile to a spot")
		f.Entry("Tap, tap", "Choose the piece, then where it goes")
		f.Entry("Hover or hold", "Explain a tile, or preview a spot or a fall")
		f.Entry("Tap in mayhem", "Hurry it along")
		f.Heading("Keys")
		f.Entry("Arrows, Tab", "Move the focus")
		f.Entry("Enter, Space", "Choose what has the focus")
		f.Entry("Esc", "Put a piece back, pause, or go back")
		f.Entry("Ctrl/Cmd+Z", "Undo; with Shift, redo")
		f.Entry("Ctrl/Cmd+V", "Open a copied code or link")
		f.Entry("Page Up, Down", "Scroll a page or the log")
		f.Entry("H", "Hint")
		f.Entry("M", "Mute")
		f.Entry("F11", "Full screen")
		f.Entry("T", "Read out the table to a screen reader, in a browser")
		f.Heading("Solitaire")
		f.Entry("D", "Draw or redeal")
		f.Entry("N", "New deal")
		f.Heading("Flaming Pyramids")
		f.Entry("1 to 5", "Choose a tile from the hand")
		f.Entry("R", "Show all 45 tiles")
		f.Heading("Replays")
		f.Entry("Left, Right", "Step back or on")
		f.Entry("Home, End", "Go to the start or the end")
	})
}
