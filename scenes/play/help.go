package play

import (
	"pyramids/audio"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play/table"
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

// Hint points at a move's piece, and keeps the move and its words until the player asks again. Either step is help.
func (s *Screen) Hint(move match.Move, words string, buttons ...ui.Button) {
	s.wholeHint = func() { s.Advise(table.Advice{Move: move}, words, buttons...) }
	piece := s.table.PieceHint(move)
	if piece == "" {
		s.HintAgain()
		return
	}
	s.Stage.Play(audio.Hint)
	s.Advise(table.Advice{Move: move, PieceOnly: true}, text.Join(piece, text.T("Ask again for the move.")), buttons...)
}

// HintAgain gives the whole move, and reports false if this position has had no hint yet.
func (s *Screen) HintAgain() bool {
	if s.wholeHint == nil {
		return false
	}
	s.Stage.Play(audio.Hint)
	s.wholeHint()
	return true
}
