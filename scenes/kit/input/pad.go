package input

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/scenes/kit/action"
)

// Pad turns the buttons that are held on gamepads into the keys that ask for the same actions.
type Pad struct {
	held       []ebiten.StandardGamepadButton
	repeating  ebiten.StandardGamepadButton
	nextRepeat float64 // seconds
}

// Keys is given the buttons that are held now, and the time since it was last called.
func (p *Pad) Keys(held []ebiten.StandardGamepadButton, seconds float64) (keys []Key) {
	p.nextRepeat -= seconds
	for _, button := range held {
		switch {
		case !slices.Contains(p.held, button):
			keys = append(keys, padKeys(button, false)...)
			p.repeating, p.nextRepeat = button, repeatDelay.Seconds()
		case button == p.repeating && p.nextRepeat <= 0:
			keys = append(keys, padKeys(button, true)...)
			p.nextRepeat = 2 * repeatInterval.Seconds()
		}
	}
	p.held = append(p.held[:0], held...)
	return keys
}

func padKeys(button ebiten.StandardGamepadButton, repeat bool) (keys []Key) {
	for _, chord := range action.ChordsOf(button) {
		keys = append(keys, Key{Code: chord.Key, Command: chord.Command, Shift: chord.Shift, Repeat: repeat, Pad: true})
	}
	return keys
}

// pads reads every standard gamepad as one, so that any of them plays, and any may come or go.
type pads struct {
	Pad
	connected []ebiten.GamepadID
	// atRest is the pads that have been seen with nothing held. One that arrives with a button down presses nothing.
	atRest []ebiten.GamepadID
}

func (p *pads) poll(f *Frame) {
	p.connected = ebiten.AppendGamepadIDs(p.connected[:0])
	p.atRest = slices.DeleteFunc(p.atRest, func(id ebiten.GamepadID) bool { return !slices.Contains(p.connected, id) })
	var held []ebiten.StandardGamepadButton
	for _, id := range p.connected {
		switch own := p.heldOn(id); {
		case slices.Contains(p.atRest, id):
			held = append(held, own...)
		case len(own) == 0:
			p.atRest = append(p.atRest, id)
		}
	}
	slices.Sort(held)
	keys := p.Keys(slices.Compact(held), f.Seconds)
	if !f.Away { // a pad is heard by every window, and is meant for the one in front
		f.Keys = append(f.Keys, keys...)
	}
}

func (p *pads) heldOn(id ebiten.GamepadID) (held []ebiten.StandardGamepadButton) {
	if !ebiten.IsStandardGamepadLayoutAvailable(id) {
		return nil
	}
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		if ebiten.IsStandardGamepadButtonPressed(id, button) {
			held = append(held, button)
		}
	}
	x := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
	y := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
	if button, pushed := p.stick(x, y); pushed {
		held = append(held, button)
	}
	return held
}

// stick is the arrow that the left stick stands for. It lets go later than it takes hold, so that a tremble is one press.
func (p *Pad) stick(x, y float64) (button ebiten.StandardGamepadButton, pushed bool) {
	const takeHold, letGo = 0.6, 0.4
	best := takeHold
	for arrow, push := range map[ebiten.StandardGamepadButton]float64{
		ebiten.StandardGamepadButtonLeftLeft: -x, ebiten.StandardGamepadButtonLeftRight: x,
		ebiten.StandardGamepadButtonLeftTop: -y, ebiten.StandardGamepadButtonLeftBottom: y,
	} {
		if push > letGo && slices.Contains(p.held, arrow) {
			push = math.Inf(1)
		}
		if push > best {
			button, pushed, best = arrow, true, push
		}
	}
	return button, pushed
}
