package play

import (
	"pyramids/internal/geom"
	"pyramids/internal/referee"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/graph"
	"pyramids/scenes/internal/action"
	"pyramids/scenes/internal/table"
	"pyramids/scenes/pages"
	"pyramids/scenes/ui"
)

// replay is the mode that steps through a game that is over.
type replay struct {
	plainMode
	screen   *Screen
	referee  *referee.Replay
	controls *pages.Replay
}

// NewReplay makes the screen for a replay.
func NewReplay(stage *scenes.Stage, ref *referee.Replay, game Game) *Screen {
	r := &replay{screen: newScreen(stage, ref.Referee, game), referee: ref}
	r.controls = &pages.Replay{Moves: ref.Length(), At: ref.At, Seek: ref.Seek, Step: r.step}
	r.screen.mode = r
	return r.screen
}

// step does not wait for the last move to be shown to its end.
func (r *replay) step() {
	if r.screen.table.Busy() {
		r.referee.Seek(r.referee.At())
	}
	r.referee.Step()
}

func (r *replay) wants() table.Wants {
	return table.Wants{Aside: func(spare *geom.Rect) *graph.Node { return r.screen.game.Timeline(spare, r.controls.Jump) }}
}

func (r *replay) tools(rows table.ToolRows) []ui.Button {
	return r.controls.Buttons(r.screen.Stage, rows == table.TwoRows)
}

func (r *replay) readings() []Reading {
	place := text.T("{at} of {count}", text.Number(r.referee.At()), text.Number(r.referee.Length()))
	return append([]Reading{{Label: text.T("Move"), Value: place}}, r.screen.game.Readings()...)
}

func (r *replay) settled() {
	r.screen.Note.Ask(Prompt{Words: r.screen.game.ReplayCaption(r.referee.At(), r.referee.Length())})
}

func (r *replay) update(seconds float64) {
	if !r.screen.table.Busy() {
		r.controls.Update(seconds * r.screen.Root.Pace)
	}
}

func (r *replay) act(a action.Action) bool { return r.controls.Act(r.screen.Stage, a) }
