package input

import (
	"image"
	"slices"
	"strings"
	"time"

	"pyramids/internal/geom"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 70 * time.Millisecond
)

// Device reads the real mouse, touch screen and keyboard.
type Device struct {
	last     time.Time
	pointers pointers
	pads     pads

	heldKey    ebiten.Key
	nextRepeat time.Time

	typing typing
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
	f := Frame{Away: !ebiten.IsFocused()}
	if !d.last.IsZero() {
		f.Seconds = now.Sub(d.last).Seconds()
	}
	d.last = now
	d.pointers.poll(&f)
	if !d.typing.poll(&f, fields) {
		d.pollKeys(&f, now)
	}
	d.pads.poll(&f)
	return f
}

func (d *Device) pollKeys(f *Frame, now time.Time) {
	down := func(keys ...ebiten.Key) bool {
		return slices.ContainsFunc(keys, func(k ebiten.Key) bool {
			return ebiten.IsKeyPressed(k) || inpututil.IsKeyJustReleased(k)
		})
	}
	add := func(code ebiten.Key, repeat bool) {
		if !down(ebiten.KeyAlt) { // Alt belongs to the system, and to accents
			f.Keys = append(f.Keys, Key{Code: printed(code), Command: down(ebiten.KeyControl, ebiten.KeyMeta), Shift: down(ebiten.KeyShift), Repeat: repeat})
		}
	}
	for _, code := range inpututil.AppendJustPressedKeys(nil) {
		if !isModifier(code) {
			add(code, false)
			d.heldKey, d.nextRepeat = code, now.Add(repeatDelay)
		}
	}
	switch {
	case d.nextRepeat.IsZero():
	case !ebiten.IsKeyPressed(d.heldKey) || inpututil.IsKeyJustReleased(d.heldKey):
		d.nextRepeat = time.Time{}
	case now.After(d.nextRepeat):
		add(d.heldKey, true)
		d.nextRepeat = now.Add(repeatInterval)
	}
}

func isModifier(code ebiten.Key) bool {
	name := strings.TrimSuffix(strings.TrimSuffix(code.String(), "Left"), "Right")
	return name == "Alt" || name == "Control" || name == "Shift" || name == "Meta"
}

// printed is the key by the letter on its cap, so that Ctrl+Z undoes on every layout.
func printed(code ebiten.Key) ebiten.Key {
	if code == ebiten.KeyNumpadEnter {
		return ebiten.KeyEnter
	}
	if name := strings.ToLower(ebiten.KeyName(code)); len(name) == 1 && name >= "a" && name <= "z" {
		return ebiten.KeyA + ebiten.Key(name[0]-'a')
	}
	return code
}
