package playtest

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/scenes/kit/input"
)

// Push presses and releases buttons on a gamepad, one after another.
func (p *Player) Push(buttons ...ebiten.StandardGamepadButton) {
	for _, button := range buttons {
		p.Step(input.Frame{Keys: p.pad.Keys([]ebiten.StandardGamepadButton{button}, p.FrameSeconds)})
		p.Step(input.Frame{Keys: p.pad.Keys(nil, p.FrameSeconds)})
	}
}

// steerTo moves the focus to a node with the D-pad, as a person would, and with the trigger if that does not get there.
func (p *Player) steerTo(name string) {
	const steered, most = 24, 300
	p.Await(name)
	stepping := p.Stage.Top().Core().Root.WithID("previous") != nil // left and right step through the game
	for pushes := range most {
		focus := p.Stage.Top().Core().Focused()
		switch {
		case focus != nil && focus == p.Find(name) && focus.Focused:
			return
		case focus == nil || stepping || pushes >= steered || focus.Adjust != nil:
			p.Push(ebiten.StandardGamepadButtonFrontBottomRight)
		default:
			way := p.Find(name).Bounds().Centre().Sub(focus.Bounds().Centre())
			p.Push(arrow(way.X, way.Y))
		}
	}
	panic("the pad never reaches " + name)
}

func arrow(x, y float64) ebiten.StandardGamepadButton {
	sideways := math.Abs(x) > math.Abs(y)
	switch {
	case sideways && x < 0:
		return ebiten.StandardGamepadButtonLeftLeft
	case sideways:
		return ebiten.StandardGamepadButtonLeftRight
	case y < 0:
		return ebiten.StandardGamepadButtonLeftTop
	default:
		return ebiten.StandardGamepadButtonLeftBottom
	}
}
