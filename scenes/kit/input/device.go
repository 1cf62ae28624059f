package input

import (
	"image"
	"time"

	"pyramids/internal/geom"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 70 * time.Millisecond
)

// pointsPerNotch is how far a page scrolls for one notch of the wheel.
const pointsPerNotch = 48

// Device reads the real mouse, touch screen and keyboard.
type Device struct {
	last     time.Time
	pointers pointers
	pads     pads
	keys     keys
	typing   typing
}

// Fields is what a Device must know of the text fields on the screen, in pixels.
type Fields interface {
	// Typing is the text being edited and where it is, or nil.
	Typing() (*Edit, image.Rectangle)
	FieldAt(p geom.Vec) bool
}

// Poll reads one frame.
func (d *Device) Poll(fields Fields) Frame {
	now := time.Now()
	f := d.startFrame(now)
	d.pointers.poll(&f)
	if !d.typing.poll(&f, fields) {
		d.keys.poll(&f, now)
	}
	d.pads.poll(&f)
	return f
}

// startFrame begins a frame with the time since the last one.
func (d *Device) startFrame(now time.Time) Frame {
	f := Frame{Away: !ebiten.IsFocused()}
	if !d.last.IsZero() {
		f.Seconds = now.Sub(d.last).Seconds()
	}
	d.last = now
	return f
}
