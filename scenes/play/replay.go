package play

import (
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
)

// replay is the mode that steps through a game that is over.
type replay struct {
	plainMode
	screen   *Screen
	referee  *referee.Replay
	controls *pages.Replay
	hint     HintSearch // while one is being looked for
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
	return table.Wants{Aside: func(box geom.Rect) *graph.Node { return r.screen.game.Timeline(box, r.controls.Jump) }}
}

func (r *replay) tools(rows table.ToolRows) []ui.Button {
	tools := r.controls.Buttons(r.screen.Stage, rows == table.TwoRows)
	if r.screen.game.HasHints() {
		hint := ui.Button{ID: "hint", Label: text.T("Hint"), Glyph: sprites.Hint, Do: r.askHint, Off: func() bool { return !r.canHint() }}
		tools = slices.Insert(tools, len(tools)-1, hint)
	}
	return tools
}

func (r *replay) changed() { r.hint = nil }

func (r *replay) canHint() bool {
	return r.screen.game.HasHints() && !r.screen.table.Busy() && r.screen.Game().Standing() == match.Going
}

func (r *replay) askHint() {
	if r.canHint() {
		r.controls.Jump(r.referee.At()) // which stops it playing on
		r.hint = r.screen.game.Hint()
		r.screen.Note.Say(text.T("Master is thinking…"))
	}
}

func (r *replay) stepHint() bool {
	advice, words, found := r.hint()
	if found {
		r.hint = nil
		r.screen.Stage.Play(audio.Hint)
		r.screen.table.Advise(advice)
		r.screen.Note.Say(words)
	}
	return found
}

func (r *replay) readings() []Reading {
	place := text.T("{at} of {count}", text.Number(r.referee.At()), text.Number(r.referee.Length()))
	return append([]Reading{{Label: text.T("Move"), Value: place}}, r.screen.game.Readings()...)
}

func (r *replay) settled() {
	r.screen.Note.Ask(Prompt{Words: r.screen.game.ReplayCaption(r.referee.At(), r.referee.Length())})
}

func (r *replay) update(seconds float64) {
	if r.hint != nil {
		r.screen.Stage.Work(r.stepHint)
	}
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
