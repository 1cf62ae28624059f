package pages

import (
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// OpenButton is for a game that has been shared or saved as a file.
func OpenButton(stage *scenes.Stage) ui.Button {
	return ui.Button{
		Label: text.T("Open a game"), Detail: text.T("From a shared code, a link or a file"), Glyph: sprites.Paste,
		Do: Opens(stage, openGame),
	}
}

func openGame(stage *scenes.Stage) *scenes.Page {
	const longestCode = 100_000
	code := &graph.Editor{Limit: longestCode, Changed: func(string) {}}
	code.Submit = func() { stage.Receive([]byte(code.Text())) }
	return scenes.NewDialog(stage, text.T("Open a game"), func(f *ui.Form) {
		f.Text(text.T("Paste a shared code, a link or a deck, or choose a saved file."))
		f.Add(ui.Field(f.Row(ui.Touch), text.T("Code or link"), text.T("Code or link"), code))
		f.Buttons(ui.Button{Label: text.T("Choose a file"), Glyph: sprites.Save, Do: func() { stage.ChooseFile(stage.Receive) }})
		f.Footer = []ui.Button{
			{Label: text.T("Paste"), Glyph: sprites.Paste, Do: stage.Host.Paste},
			{Label: text.T("Open"), Primary: true, Do: code.Submit, Off: func() bool { return code.Text() == "" }},
		}
	})
}
