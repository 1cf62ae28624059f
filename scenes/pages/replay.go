package pages

import (
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// Replay is the controls for stepping through a game of either kind.
type Replay struct {
	// Moves is the length of the game, and At how far it has been stepped.
	Moves int
	At    func() int
	// Seek jumps to a move, and Step animates the next.
	Seek func(move int)
	Step func()

	playing bool
	pause   float64
}

// Jump stops playing and goes to a move.
func (r *Replay) Jump(move int) {
	r.playing = false
	if move >= 0 && move <= r.Moves && move != r.At() {
		r.Seek(move)
	}
}

func (r *Replay) next() {
	r.playing = false
	if r.At() < r.Moves {
		r.Step()
	}
}

func (r *Replay) toggle() {
	if !r.playing && r.At() == r.Moves {
		r.Jump(0)
	}
	r.playing, r.pause = !r.playing, 0
}

// Update plays on. It is given only the time during which the picture is still.
func (r *Replay) Update(dt float64) {
	r.pause -= dt
	if r.playing && r.pause <= 0 {
		r.next()
		r.playing, r.pause = r.At() < r.Moves, 0.55
	}
}

func (r *Replay) atEnd() bool { return r.At() == r.Moves }

// Buttons is Previous, Play and Next.
func (r *Replay) Buttons() []ui.Button {
	atStart := func() bool { return r.At() == 0 }
	previous := ui.Button{ID: "previous", Label: text.T("replay|Previous"), Glyph: sprites.Previous, Off: atStart, Do: func() { r.Jump(r.At() - 1) }}
	play := ui.Button{ID: "play", Label: text.T("replay|Play"), Glyph: sprites.Play, Primary: true, Do: r.toggle, Live: func() (string, sprites.Glyph) {
		if r.playing {
			return text.T("replay|Pause"), sprites.Pause
		}
		return text.T("replay|Play"), sprites.Play
	}}
	next := ui.Button{ID: "next", Label: text.T("replay|Next"), Glyph: sprites.Next, Off: r.atEnd, Do: r.next}
	return []ui.Button{previous, play, next}
}

// EndButton goes to the last move, from which Play starts again.
func (r *Replay) EndButton() ui.Button {
	return ui.Button{ID: "end", Label: text.T("replay|End"), Glyph: sprites.Last, Off: r.atEnd, Do: func() { r.Jump(r.Moves) }}
}

// Act steps through the game, or closes the replay.
func (r *Replay) Act(stage *scenes.Stage, a action.Action) bool {
	switch a {
	case action.Left:
		r.Jump(r.At() - 1)
	case action.Right:
		r.next()
	case action.ToStart:
		r.Jump(0)
	case action.ToEnd:
		r.Jump(r.Moves)
	case action.Back:
		stage.Pop()
	default:
		return false
	}
	return true
}
