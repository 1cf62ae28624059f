package play

import (
	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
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
	screen  *Screen
	game    *local.Replay
	playing bool
	pause   float64 // seconds until it plays the next move
}

// Replay makes the screen that of a replay.
func (s *Screen) Replay(t Table, game *local.Replay, commentary Commentary) *Screen {
	s.table, s.mode, s.Detour = t, &replay{Commentary: commentary, screen: s, game: game}, true
	return s
}

func (r *replay) atStart() bool { return r.game.Played() == 0 }
func (r *replay) atEnd() bool   { return r.game.Played() == r.game.Length() }
func (r *replay) previous()     { r.jump(r.game.Played() - 1) }
func (r *replay) toEnd()        { r.jump(r.game.Length()) }

func (r *replay) jump(move int) {
	r.playing = false
	if move >= 0 && move != r.game.Played() {
		r.game.Seek(move)
	}
}

// next does not wait for the last move to be shown to its end.
func (r *replay) next() {
	r.playing = false
	if r.screen.table.Busy() && !r.atEnd() {
		r.game.Seek(r.game.Played())
	}
	r.game.Step()
}

func (r *replay) toggle() {
	if !r.playing && r.atEnd() {
		r.jump(0)
	}
	r.playing, r.pause = !r.playing, 0
}

func (r *replay) playFace() (string, sprites.Glyph) {
	if r.playing {
		return text.T("replay|Pause"), sprites.Pause
	}
	return text.T("replay|Play"), sprites.Play
}

func (r *replay) wants() table.Wants {
	if r.Timeline == nil {
		return table.Wants{}
	}
	return table.Wants{Aside: func(box geom.Rect) *graph.Node { return r.Timeline(box, r.jump) }}
}

// tools gives the place of End to Hint, as a game with hints has a timeline too.
func (r *replay) tools(table.ToolRows) []ui.Button {
	fourth := ui.Button{ID: "end", Label: text.T("replay|End"), Glyph: sprites.Last, Off: r.atEnd, Do: r.toEnd}
	if r.Hint != nil {
		fourth = hintButton(r.askHint, r.canHint)
	}
	return []ui.Button{
		{ID: "previous", Label: text.T("replay|Previous"), Glyph: sprites.Previous, Off: r.atStart, Do: r.previous},
		{ID: "play", Label: text.T("replay|Play"), Glyph: sprites.Play, Primary: true, Do: r.toggle, Live: r.playFace},
		{ID: "next", Label: text.T("replay|Next"), Glyph: sprites.Next, Off: r.atEnd, Do: r.next},
		fourth,
		r.screen.closeButton(),
	}
}

func (r *replay) canHint() bool {
	return r.Hint != nil && !r.screen.table.Busy() && !r.screen.view.Won()
}

func (r *replay) askHint() {
	if r.canHint() && !r.screen.HintAgain() {
		r.playing = false
		r.Hint()
	}
}

func (r *replay) readings() []Reading { return r.screen.replayReadings(r.game) }

func (s *Screen) replayReadings(game *local.Replay) []Reading {
	place := text.T("{at} of {count}", text.Number(game.Played()), text.Number(game.Length()))
	return append([]Reading{{Label: text.T("Move"), Value: place}}, s.table.Readings()...)
}

func (s *Screen) closeButton() ui.Button {
	return ui.Button{ID: scenes.CloseID, Label: text.T("Close"), Glyph: sprites.Close, Do: s.leave}
}

func (r *replay) ask() {
	prompt := Prompt{Words: r.Caption()}
	if r.Review != nil {
		prompt.Buttons = []ui.Button{{ID: "review", Label: text.T("Review"), Do: r.Review}}
	}
	r.screen.Note.Ask(prompt)
}

func (r *replay) update(seconds float64) {
	const betweenMoves = 0.55
	if !r.playing || r.screen.table.Busy() {
		return
	}
	r.pause -= seconds * r.screen.Root.Pace
	if r.pause <= 0 {
		r.next()
		r.playing, r.pause = !r.atEnd(), betweenMoves
	}
}

func (r *replay) act(a action.Action) bool {
	switch a {
	case action.Left:
		r.previous()
	case action.Right:
		r.next()
	case action.ToStart:
		r.jump(0)
	case action.ToEnd:
		r.toEnd()
	case action.Hint:
		r.askHint()
	case action.Back:
		r.screen.leave()
	default:
		return false
	}
	return true
}
