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
	cursor    geom.Vec
	mouseDown bool

	finger   ebiten.TouchID
	fingerAt geom.Vec
	touching bool
}

func (d *pointers) poll(f *Frame) {
	d.pollMouse(f)
	d.pollTouch(f)
}

func (d *pointers) pollMouse(f *Frame) {
	add := func(g Gesture) {
		f.Pointers = append(f.Pointers, Pointer{Gesture: g, At: d.cursor})
	}
	if at := geom.V(ebiten.CursorPositionF()); at != d.cursor {
		d.cursor = at
		add(Move)
	}
	// A press and a release can arrive in one tick, in either order.
	pressed := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	released := inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	if d.mouseDown && (released || !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)) {
		add(Release)
		d.mouseDown, released = false, false
	}
	if pressed {
		add(Press)
		d.mouseDown = !released
		if released {
			add(Release)
		}
	}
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
