package input

import (
	"image"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"pyramids/internal/geom"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 70 * time.Millisecond
)

// Device reads the real mouse, touch screen and keyboard.
type Device struct {
	last      time.Time
	cursor    geom.Vec
	mouseDown bool

	finger   ebiten.TouchID
	fingerAt geom.Vec
	touching bool

	heldKey    ebiten.Key
	nextRepeat time.Time

	composer textinput.Composer
	typed    Edit
}

// Poll reads one frame. While a text field is being edited, field is its content and caret its place.
func (d *Device) Poll(field *Edit, caret image.Rectangle) Frame {
	now := time.Now()
	f := Frame{Away: !ebiten.IsFocused(), Dropped: ebiten.DroppedFiles()}
	if !d.last.IsZero() {
		f.Seconds = now.Sub(d.last).Seconds()
	}
	d.last = now
	d.pollMouse(&f)
	d.pollTouch(&f)
	if !d.pollText(&f, field, caret) {
		d.pollKeys(&f, now)
	}
	return f
}

func (d *Device) pollMouse(f *Frame) {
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
		if d.mouseDown = !released; released {
			add(Release)
		}
	}
	_, wheel := ebiten.Wheel()
	f.Wheel = -geom.Clamp(wheel, -3, 3)
}

func (d *Device) pollTouch(f *Frame) {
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

func (d *Device) pollKeys(f *Frame, now time.Time) {
	down := func(keys ...ebiten.Key) bool {
		return slices.ContainsFunc(keys, func(k ebiten.Key) bool {
			return ebiten.IsKeyPressed(k) || inpututil.IsKeyJustReleased(k)
		})
	}
	add := func(code ebiten.Key, repeat bool) {
		if !down(ebiten.KeyAlt) { // Alt belongs to the system, and to accents
			f.Keys = append(f.Keys, Key{printed(code), down(ebiten.KeyControl, ebiten.KeyMeta), down(ebiten.KeyShift), repeat})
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

// pollText reports whether an input method used up this frame's keys.
func (d *Device) pollText(f *Frame, field *Edit, caret image.Rectangle) bool {
	if field == nil || *field != d.typed {
		d.composer.Cancel() // its session refers to text that has since changed
	}
	if field == nil {
		return false
	}
	d.typed = *field
	d.composer.OnNewSession = func() *textinput.SessionOptions {
		return &textinput.SessionOptions{CaretBounds: caret, TextBeforeCaret: d.typed.Before, TextAfterCaret: d.typed.After}
	}
	d.composer.OnComposition = func(c *textinput.Composition) { d.typed.Composing = c.Text() }
	d.composer.OnEndByUser = func() { d.typed.Done = true }
	d.composer.OnCommit = func(c *textinput.Commit) {
		before, after := c.SurroundingText()
		d.typed.Before, d.typed.After = before+c.Text(), after
	}
	handled, err := d.composer.Update()
	if err != nil { // no input method here: plain characters still work
		d.typed.Before += string(ebiten.AppendInputChars(nil))
	}
	if d.typed != *field {
		f.Edit = new(d.typed)
	}
	return handled
}
