package play

import (
	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/text"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
)

// Commentary is what one of the two games adds to a replay.
type Commentary struct {
	// Caption says where the replay has come to.
	Caption func() string
	// Timeline, if set, lets it be scrubbed, and Hint, if set, advises on the position.
	Timeline func(r geom.Rect, seek func(move int)) *graph.Node
	Hint     func()
	// Review, if set, opens the game's review.
	Review func()
}

// replay is the mode that steps through a game that is over.
type replay struct {
	plainMode
	Commentary
	screen   *Screen
	game     *local.Replay
	controls *pages.Replay
}

// Replay makes the screen that of a replay.
func (s *Screen) Replay(t Table, game *local.Replay, commentary Commentary) *Screen {
	r := &replay{Commentary: commentary, screen: s, game: game}
	r.controls = &pages.Replay{Moves: game.Length(), At: game.Played, Seek: game.Seek, Step: r.step}
	s.table, s.mode, s.Detour = t, r, true
	return s
}

// step does not wait for the last move to be shown to its end.
func (r *replay) step() {
	if r.screen.table.Busy() {
		r.game.Seek(r.game.Played())
	}
	r.game.Step()
}

func (r *replay) wants() table.Wants {
	if r.Timeline == nil {
		return table.Wants{}
	}
	return table.Wants{Aside: func(box geom.Rect) *graph.Node { return r.Timeline(box, r.controls.Jump) }}
}

// tools gives the place of End to Hint, as a game with hints has a timeline too.
func (r *replay) tools(table.ToolRows) []ui.Button {
	fourth := r.controls.EndButton()
	if r.Hint != nil {
		fourth = hintButton(r.askHint, r.canHint)
	}
	leave := ui.Button{ID: "close", Label: text.T("Close"), Glyph: sprites.Close, Do: r.screen.Stage.Pop}
	return append(r.controls.Buttons(), fourth, leave)
}

func (r *replay) canHint() bool {
	return r.Hint != nil && !r.screen.table.Busy() && !r.screen.view.Won()
}

func (r *replay) askHint() {
	if r.canHint() && !r.screen.HintAgain() {
		r.controls.Jump(r.game.Played()) // which stops it playing on
		r.Hint()
	}
}

func (r *replay) readings() []Reading {
	place := text.T("{at} of {count}", text.Number(r.game.Played()), text.Number(r.game.Length()))
	return append([]Reading{{Label: text.T("Move"), Value: place}}, r.screen.table.Readings()...)
}

func (r *replay) ask() {
	prompt := Prompt{Words: r.Caption()}
	if r.Review != nil {
		prompt.Buttons = []ui.Button{{ID: "review", Label: text.T("Review"), Do: r.Review}}
	}
	r.screen.Note.Ask(prompt)
}

func (r *replay) update(seconds float64) {
	if !r.screen.table.Busy() {
		r.controls.Update(seconds * r.screen.Root.Pace)
	}
}

func (r *replay) act(a action.Action) bool {
	if a == action.Hint {
		r.askHint()
		return true
	}
	return r.controls.Act(r.screen.Stage, a)
}
