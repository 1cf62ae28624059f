package input

import (
	"image"
	"slices"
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
	typed := d.typing.poll(&f, fields)
	d.keys.poll(&f, now)
	if typed {
		f.Keys = keysBesideText(f)
	}
	d.pads.poll(&f)
	return f
}

// fieldKeys work a text field without typing in it.
var fieldKeys = []ebiten.Key{
	ebiten.KeyEnter, ebiten.KeyTab, ebiten.KeyEscape, ebiten.KeyBackspace, ebiten.KeyDelete,
	ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyHome, ebiten.KeyEnd,
}

// keysBesideText is the keys that still count in a frame that an input method claims. It claims plain letters too,
// and one frame can hold a fast typist's last letter and Enter. An Enter that comes alone has only confirmed a word.
func keysBesideText(f Frame) []Key {
	others := slices.DeleteFunc(slices.Clone(f.Keys), func(k Key) bool { return !slices.Contains(fieldKeys, k.Code) })
	if f.Edit == nil || f.Edit.Composing != "" || len(others) == len(f.Keys) {
		return nil
	}
	return others
}

// Lull is a frame of only the time since the last one. It leaves any input for the next.
func (d *Device) Lull() Frame { return d.startFrame(time.Now()) }

// startFrame begins a frame with the time since the last one.
func (d *Device) startFrame(now time.Time) Frame {
	f := Frame{Away: !ebiten.IsFocused()}
	if !d.last.IsZero() {
		f.Seconds = now.Sub(d.last).Seconds()
	}
	d.last = now
	return f
}
