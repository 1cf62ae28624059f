package input

import (
	"fmt"
	"syscall/js"
	"unicode/utf16"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/dom"
)

// typing lays an invisible <input> over the field, and lets the browser do the editing. A phone
// shows its keyboard only for a focus given during the tap, which the engine's own text entry
// misses when the tap falls between two frames.
type typing struct {
	element js.Value
	shared  Edit // what the game and the element last agreed on
	active  bool
	keys    []Key
}

// leavingKeys are the game's even while the element has the focus.
var leavingKeys = map[string]ebiten.Key{
	"Enter": ebiten.KeyEnter, "Escape": ebiten.KeyEscape, "Tab": ebiten.KeyTab, "ArrowUp": ebiten.KeyArrowUp, "ArrowDown": ebiten.KeyArrowDown,
}

func (t *typing) create(fields Fields) {
	t.element = dom.Document.Call("createElement", "input")
	for name, value := range map[string]string{
		"aria-label": "Text field", "autocomplete": "off", "spellcheck": "false", "enterkeyhint": "done", "tabindex": "-1",
		"style": "position:fixed;left:0;top:0;width:1px;opacity:0;pointer-events:none;font-size:16px", // a smaller size makes phones zoom
	} {
		t.element.Call("setAttribute", name, value)
	}
	dom.Document.Get("body").Call("append", t.element)
	dom.Listen(t.element, "keydown", func(e js.Value) {
		if code, ok := leavingKeys[e.Get("key").String()]; ok && !e.Get("isComposing").Truthy() {
			e.Call("preventDefault")
			t.keys = append(t.keys, Key{Code: code, Shift: e.Get("shiftKey").Bool(), Repeat: e.Get("repeat").Bool()})
		}
	})
	tapped := func(at js.Value) {
		if fields.FieldAt(inPixels(at)) {
			t.element.Call("focus")
		}
	}
	dom.Listen(dom.Document, "mouseup", tapped)
	dom.Listen(dom.Document, "touchend", func(e js.Value) { tapped(e.Get("changedTouches").Index(0)) })
}

// poll reports whether the element has the keyboard.
func (t *typing) poll(f *Frame, fields Fields) bool {
	if t.element.IsUndefined() {
		t.create(fields)
	}
	f.Keys, t.keys = t.keys, nil
	field, place := fields.Typing()
	focused := dom.Document.Get("activeElement").Equal(t.element)
	switch {
	case field == nil:
		if t.active = false; focused && len(f.Pointers) == 0 { // else a tap may be about to start an edit
			dom.Document.Call("querySelector", "canvas").Call("focus")
		}
	case !t.active || *field != t.shared:
		t.write(*field)
		style := t.element.Get("style")
		style.Set("left", fmt.Sprint(float64(place.Min.X)/dom.PixelRatio(), "px"))
		style.Set("top", fmt.Sprint(float64(place.Max.Y)/dom.PixelRatio(), "px"))
		t.element.Call("focus")
		t.active = true
	default:
		if t.shared = t.read(); t.shared != *field || !focused {
			f.Edit = new(t.shared)
			f.Edit.Done, t.active = !focused, focused
		}
	}
	return focused
}

func (t *typing) write(e Edit) {
	length := func(text string) int { return len(utf16.Encode([]rune(text))) }
	t.element.Set("value", e.Text())
	t.element.Call("setSelectionRange", length(e.Before), length(e.Before+e.Selected))
	t.shared = e
}

func (t *typing) read() Edit {
	units := utf16.Encode([]rune(t.element.Get("value").String()))
	start, end := min(len(units), t.element.Get("selectionStart").Int()), min(len(units), t.element.Get("selectionEnd").Int())
	return Edit{Before: string(utf16.Decode(units[:start])), Selected: string(utf16.Decode(units[start:end])), After: string(utf16.Decode(units[end:]))}
}
