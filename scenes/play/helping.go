package play

import (
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
)

// AskBeforeHelp comes before a daily's first help, which can never be taken back.
func (s *Screen) AskBeforeHelp(help func()) {
	s.Stage.Push(scenes.NewDialog(s.Stage, text.T("Take help?"), func(f *ui.Form) {
		f.Text(text.T("This daily will count as helped, in every later try too."))
		f.Footer = []ui.Button{{Label: text.T("Cancel"), Do: s.Stage.Pop}, {Label: text.T("Take help"), Do: s.Closing(help)}}
	}))
}

// WatchedPage follows a solution that the solver has played.
func WatchedPage(stage *scenes.Stage, again func(), others func() []ui.Button) *scenes.Page {
	page := scenes.NewDialog(stage, text.T("That is how it is done"), func(f *ui.Form) {
		f.Text(text.T("The solver's moves earn nothing. Your own will count, with help."))
		f.Buttons(ui.Button{Label: text.T("Play it yourself"), Primary: true, Do: again})
		f.Footer = others()
	})
	page.Width = 500
	return page
}
