package pages

import (
	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/scenes"
	"pyramids/scenes/input"
	"pyramids/scenes/ui"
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
	if r.playing = false; move >= 0 && move <= r.Moves && move != r.At() {
		r.Seek(move)
	}
}

func (r *Replay) next() {
	if r.playing = false; r.At() < r.Moves {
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
	if r.pause -= dt; r.playing && r.pause <= 0 {
		r.next()
		r.playing, r.pause = r.At() < r.Moves, 0.55
	}
}

// Buttons is the toolbar, in the order for one row or for two.
func (r *Replay) Buttons(stage *scenes.Stage, twoRows bool) []ui.Button {
	atStart, atEnd := func() bool { return r.At() == 0 }, func() bool { return r.At() == r.Moves }
	start := ui.Button{Label: "Start", Glyph: sprites.First, Off: atStart, Do: func() { r.Jump(0) }}
	previous := ui.Button{Label: "Previous", Glyph: sprites.Previous, Off: atStart, Do: func() { r.Jump(r.At() - 1) }}
	play := ui.Button{Label: "Play", Glyph: sprites.Play, Primary: true, Do: r.toggle, Live: func() (string, sprites.Glyph) {
		if r.playing {
			return "Pause", sprites.Pause
		}
		return "Play", sprites.Play
	}}
	next := ui.Button{Label: "Next", Glyph: sprites.Next, Off: atEnd, Do: r.next}
	end := ui.Button{Label: "End", Glyph: sprites.Last, Off: atEnd, Do: func() { r.Jump(r.Moves) }}
	leave := ui.Button{Label: "Close", Glyph: sprites.Close, Do: stage.Pop}
	if twoRows {
		return []ui.Button{previous, play, next, start, end, leave}
	}
	return []ui.Button{start, previous, play, next, end, leave}
}

// Key steps with the arrows and closes on Escape.
func (r *Replay) Key(stage *scenes.Stage, k input.Key) bool {
	switch k.Code {
	case ebiten.KeyArrowLeft:
		r.Jump(r.At() - 1)
	case ebiten.KeyArrowRight:
		r.next()
	case ebiten.KeyHome:
		r.Jump(0)
	case ebiten.KeyEnd:
		r.Jump(r.Moves)
	case ebiten.KeyEscape:
		stage.Pop()
	default:
		return false
	}
	return true
}
