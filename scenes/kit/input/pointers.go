//go:build !js

package input

import (
	"runtime"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"pyramids/internal/geom"
)

// pointers turns the engine's snapshots of the mouse and the touch screen into events.
type pointers struct {
	mouse mouse

	finger   ebiten.TouchID
	fingerAt geom.Vec
	touching bool
}

func (d *pointers) poll(f *Frame) {
	d.pollMouse(f)
	d.pollTouch(f)
}

func (d *pointers) pollMouse(f *Frame) {
	f.Pointers = d.mouse.follow(mouseSample{
		At:       geom.V(ebiten.CursorPositionF()),
		Down:     ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Pressed:  inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		Released: inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft),
	})
	_, wheel := ebiten.Wheel()
	f.Wheel = notches(wheel, runtime.GOOS)
}

func (d *pointers) pollTouch(f *Frame) {
	add := func(g Gesture) {
		f.Pointers = append(f.Pointers, Pointer{Gesture: g, At: d.fingerAt, Touch: true})
	}
	if d.touching {
		if !slices.Contains(ebiten.AppendTouchIDs(nil), d.finger) {
			d.touching = false
			add(Release) // at its last known place: a lifted finger reads 0,0
		} else if at := geom.V(ebiten.TouchPositionF(d.finger)); at != d.fingerAt {
			d.fingerAt = at
			add(Move)
		}
	}
	if fresh := inpututil.AppendJustPressedTouchIDs(nil); !d.touching && len(fresh) > 0 {
		d.finger, d.fingerAt, d.touching = fresh[0], geom.V(ebiten.TouchPositionF(fresh[0])), true
		add(Press)
	}
}
