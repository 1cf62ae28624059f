package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/scenes/kit/action"
)

func TestAHeldButtonRepeatsOnlyWhatAHeldKeyWould(t *testing.T) {
	for button, want := range map[ebiten.StandardGamepadButton]bool{ebiten.StandardGamepadButtonRightBottom: false, ebiten.StandardGamepadButtonLeftLeft: true} {
		var pad Pad
		asked := 0
		for range 120 {
			for _, key := range pad.Keys([]ebiten.StandardGamepadButton{button}, 1.0/60) {
				if key.Action() != action.None {
					asked++
				}
			}
		}
		if asked == 0 || asked > 1 != want || len(pad.Keys(nil, 1)) > 0 {
			t.Errorf("button %d asked %d times", button, asked)
		}
	}
}

func TestATremblingStickIsOnePress(t *testing.T) {
	var pad Pad
	var keys []Key
	for _, at := range [][2]float64{{0.2, 0.1}, {0.65, 0.3}, {0.55, 0.62}, {0.7, 0.1}, {0.45, 0}, {0, 0}} {
		var held []ebiten.StandardGamepadButton
		if button, pushed := pad.stick(at[0], at[1]); pushed {
			held = append(held, button)
		}
		keys = append(keys, pad.Keys(held, 0.02)...)
	}
	if len(keys) != 1 || keys[0].Action() != action.Right {
		t.Error(keys)
	}
}
