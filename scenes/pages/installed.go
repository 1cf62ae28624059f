package pages

import (
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// OfferRestore is for an installed page with nothing in it, whose player may expect the games that they had in the browser.
func OfferRestore(stage *scenes.Stage, declined func()) {
	var offer scenes.Scene
	restore := func(data []byte) {
		if stage.Top() == offer {
			stage.Pop()
		}
		Restore(stage, data)
	}
	decline := func() {
		stage.Pop()
		declined()
	}
	offer = scenes.NewDialog(stage, text.T("Nothing is saved here"), func(f *ui.Form) {
		f.Text(text.T("This app may not see the games that you played in the browser. Make a backup there, in Settings, and restore it here."))
		f.Footer = []ui.Button{
			{Label: text.T("Not now"), Do: decline},
			{Label: text.T("Restore"), Glyph: sprites.Restart, Primary: true, Do: func() { stage.ChooseFile(restore) }},
		}
	})
	stage.Push(offer)
}
