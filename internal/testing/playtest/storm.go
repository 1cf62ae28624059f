package playtest

import (
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
)

var stormKeys = []ebiten.Key{
	ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeySpace, ebiten.KeyTab, ebiten.KeyEscape,
	ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyPageDown, ebiten.KeyBackspace,
	ebiten.KeyDigit1, ebiten.KeyDigit3, ebiten.KeyDigit5, ebiten.KeyZ, ebiten.KeyY, ebiten.KeyD, ebiten.KeyH, ebiten.KeyN, ebiten.KeyR, ebiten.KeyT,
}

// Storm runs one frame of a monkey's input: at any moment, in any order, and mostly aimed at something.
func (p *Player) Storm(random *rand.Rand) {
	f, size := input.Frame{Away: random.IntN(60) == 0}, p.Stage.Size()
	var targets []*graph.Node
	for n := range p.Stage.Top().Core().Root.Visible {
		if n.Interactive() {
			targets = append(targets, n)
		}
	}
	point := func(gestures ...input.Gesture) {
		at := geom.V(size.X*(random.Float64()*1.2-0.1), size.Y*(random.Float64()*1.2-0.1))
		if len(targets) > 0 && random.IntN(5) > 0 {
			at = targets[random.IntN(len(targets))].Bounds().At(random.Float64(), random.Float64())
		}
		for _, g := range gestures {
			f.Pointers = append(f.Pointers, input.Pointer{Gesture: g, At: at.Mul(p.Stage.Density()), Touch: random.IntN(2) == 0})
		}
	}
	for range random.IntN(3) {
		switch roll := random.IntN(100); {
		case roll < 30:
			point(input.Press, input.Release)
		case roll < 60:
			point(input.Gesture(random.IntN(4)))
		case roll < 96:
			code := stormKeys[random.IntN(len(stormKeys))]
			f.Keys = append(f.Keys, input.Key{Code: code, Command: code >= ebiten.KeyY && code <= ebiten.KeyZ, Shift: random.IntN(3) == 0})
		case roll < 98:
			f.Wheel, f.Edit = random.NormFloat64(), &input.Edit{Before: "é1\x00"[:random.IntN(5)]}
		case roll == 99:
			p.Stage.Resize(Sizes[random.IntN(len(Sizes))].Div(1+random.IntN(3)/2*random.IntN(9)), 1)
		}
	}
	p.FrameSeconds = []float64{0, 1.0 / 144, 1.0 / 60, 0.1, 0.5, 3}[random.IntN(6)]
	p.Step(f)
	p.FrameSeconds = 1.0 / 30
}
