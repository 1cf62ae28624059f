package pages

import (
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// placeAsker is a host whose Export writes beside the saved data, but which can ask for another place.
type placeAsker interface {
	ExportElsewhere(name string, data []byte, done func(where string, err error))
}

// Quit closes the game, but asks first if that would cut guests off or lose anything.
func Quit(stage *scenes.Stage, quit func()) {
	if !stage.Hosting {
		saveAndQuit(stage, quit)
		return
	}
	confirmed := func() {
		stage.Pop()
		saveAndQuit(stage, quit)
	}
	question := scenes.NewDialog(stage, text.T("Stop hosting?"), func(f *ui.Form) {
		f.Text(text.T("Your guests will be cut off. Every game is saved, and Host here takes it up again."))
		f.Footer = []ui.Button{{Label: text.T("Cancel"), Do: stage.Pop}, {Label: text.T("Quit"), Do: confirmed}}
	})
	question.Interrupts()
	stage.Push(question)
}

func saveAndQuit(stage *scenes.Stage, quit func()) {
	stage.Close()
	failure := stage.Store.Unsaved()
	if failure == nil {
		quit()
		return
	}
	export := stage.Host.Export
	if host, ok := stage.Host.(placeAsker); ok {
		export = host.ExportElsewhere
	}
	question := scenes.NewDialog(stage, text.T("Quit without saving?"), func(f *ui.Form) {
		f.Text(text.T("Your latest play is not saved: {cause}. A backup on another disk would keep it.", text.Cause(failure)))
		f.Buttons(ui.Button{Label: text.T("Back up elsewhere"), Glyph: sprites.Save, Primary: true, Do: func() { backUp(stage, export) }})
		f.Footer = []ui.Button{{Label: text.T("Cancel"), Do: stage.Pop}, {Label: text.T("Quit"), Do: quit}}
	})
	question.Interrupts()
	stage.Push(question)
}
