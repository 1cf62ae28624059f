package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestKeysAreNamedByTheirCaps(t *testing.T) {
	const nothing = ebiten.Key(-1)
	for _, c := range []struct {
		layout string
		place  ebiten.Key
		legend string
		want   ebiten.Key
	}{
		{"German", ebiten.KeyY, "z", ebiten.KeyZ},
		{"French", ebiten.KeyW, "Z", ebiten.KeyZ},
		{"French", ebiten.KeyDigit1, "&", ebiten.KeyDigit1},
		{"French", ebiten.KeyM, ",", nothing},
		{"Dvorak", ebiten.KeyZ, ";", nothing},
		{"Russian", ebiten.KeyZ, "я", ebiten.KeyZ},
		{"Hindi", ebiten.KeyD, "्", ebiten.KeyD},
		{"unknown", ebiten.KeyZ, "", ebiten.KeyZ},
		{"any", ebiten.KeyNumpad3, "3", ebiten.KeyDigit3},
		{"any", ebiten.KeyNumpadEnter, "", ebiten.KeyEnter},
	} {
		got, known := byLegend(c.place, c.legend)
		if !known {
			got = nothing
		}
		if got != c.want {
			t.Errorf("%s %q is %v, not %v", c.layout, c.legend, got, c.want)
		}
	}
}
