//go:build !js

package input

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// keys turns the engine's snapshots of the keyboard into presses and repeats.
type keys struct {
	held       ebiten.Key
	nextRepeat time.Time
}

func (k *keys) poll(f *Frame, now time.Time) {
	for _, place := range inpututil.AppendJustPressedKeys(nil) {
		if !isModifier(place) {
			addKey(f, place, false)
			k.held = place
			k.nextRepeat = now.Add(repeatDelay)
		}
	}
	switch {
	case k.nextRepeat.IsZero():
	case !ebiten.IsKeyPressed(k.held) || inpututil.IsKeyJustReleased(k.held):
		k.nextRepeat = time.Time{}
	case now.After(k.nextRepeat):
		addKey(f, k.held, true)
		k.nextRepeat = now.Add(repeatInterval)
	}
}

func addKey(f *Frame, place ebiten.Key, repeat bool) {
	code, known := byLegend(place, ebiten.KeyName(place))
	if !known || down(ebiten.KeyAlt) { // Alt belongs to the system, and to accents
		return
	}
	f.Keys = append(f.Keys, Key{Code: code, Command: down(ebiten.KeyControl, ebiten.KeyMeta), Shift: down(ebiten.KeyShift), Repeat: repeat})
}

// down reports whether any of the keys was down during this frame.
func down(places ...ebiten.Key) bool {
	return slices.ContainsFunc(places, func(k ebiten.Key) bool {
		return ebiten.IsKeyPressed(k) || inpututil.IsKeyJustReleased(k)
	})
}
