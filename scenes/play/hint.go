package play

import (
	"pyramids/audio"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play/table"
)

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
