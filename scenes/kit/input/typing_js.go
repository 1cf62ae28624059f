package input

import (
	"fmt"
	"syscall/js"
	"unicode/utf16"

	"pyramids/internal/dom"
	"pyramids/internal/text"
)

// typing lays an invisible <input> over the field, and lets the browser do the editing. A phone
// shows its keyboard only for a focus given during the tap, which the engine's own text entry
// misses when the tap falls between two frames.
type typing struct {
	element js.Value
	shared  Edit // what the game and the element last agreed on
	active  bool
}

func (t *typing) create(fields Fields) {
	t.element = dom.Document.Call("createElement", "input")
	for name, value := range map[string]string{
		"aria-label": text.T("Text field"), "autocomplete": "off", "spellcheck": "false", "enterkeyhint": "done", "tabindex": "-1",
		"dir":   "auto",                                                                               // so that the arrows go the way they point in right-to-left text
		"style": "position:fixed;left:0;top:0;width:1px;opacity:0;pointer-events:none;font-size:16px", // a smaller size makes phones zoom
	} {
		t.element.Call("setAttribute", name, value)
	}
	dom.Document.Get("body").Call("append", t.element)
	tapped := func(at js.Value) {
		if fields.FieldAt(inPixels(at)) {
			t.element.Call("focus")
		}
	}
	dom.Listen(dom.Canvas(), "mouseup", tapped)
	dom.Listen(dom.Canvas(), "touchend", func(e js.Value) { tapped(e.Get("changedTouches").Index(0)) })
}

func (t *typing) focused() bool { return dom.Document.Get("activeElement").Equal(t.element) }

// composing reports whether a key is an input method's. Safari marks the Enter that confirms a word only by its code.
func composing(key js.Value) bool {
	const inputMethod = 229
	return key.Get("isComposing").Truthy() || key.Get("keyCode").Equal(js.ValueOf(inputMethod))
}

// poll reports whether the element has the keyboard.
func (t *typing) poll(f *Frame, fields Fields) bool {
	if t.element.IsUndefined() {
		t.create(fields)
	}
	field, _ := fields.Typing()
	switch {
	case field != nil && t.active && *field == t.shared:
		t.shared = t.read()
		t.active = t.focused()
		if t.shared != *field || !t.active {
			f.Edit = new(t.shared)
			f.Edit.Done = !t.active
		}
	case field == nil && len(f.Pointers) > 0: // a tap may be about to start an edit
		t.active = false
	default:
		t.follow(fields)
	}
	return t.focused()
}

// follow brings the element and the page's focus into line with the field that the game is editing.
func (t *typing) follow(fields Fields) {
	field, place := fields.Typing()
	switch {
	case field == nil:
		t.active = false
		if t.focused() {
			dom.Canvas().Call("focus")
		}
	case !t.active || *field != t.shared:
		t.write(*field)
		style := t.element.Get("style")
		style.Set("left", fmt.Sprint(float64(place.Min.X)/dom.PixelRatio(), "px"))
		style.Set("top", fmt.Sprint(float64(place.Max.Y)/dom.PixelRatio(), "px"))
		t.element.Call("focus")
		t.active = true
	}
}

func (t *typing) write(e Edit) {
	length := func(s string) int { return len(utf16.Encode([]rune(s))) }
	t.element.Set("value", e.Text())
	t.element.Call("setSelectionRange", length(e.Before), length(e.Before+e.Selected))
	t.shared = e
}

func (t *typing) read() Edit {
	units := utf16.Encode([]rune(t.element.Get("value").String()))
	start, end := min(len(units), t.element.Get("selectionStart").Int()), min(len(units), t.element.Get("selectionEnd").Int())
	return Edit{Before: string(utf16.Decode(units[:start])), Selected: string(utf16.Decode(units[start:end])), After: string(utf16.Decode(units[end:]))}
}
