package input

import (
	"slices"
	"strings"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/dom"
	"pyramids/scenes/kit/action"
)

// keys has nothing to poll: each keydown is delivered as it happens. The engine's own record is of no use,
// as it knows the layout only in Chromium, and a Mac sends no keyup for a key pressed with Cmd.
type keys struct{}

func (keys) poll(*Frame, time.Time) {}

// leavingKeys are the game's even while a text field has the focus.
var leavingKeys = []ebiten.Key{ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeyTab, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyF11}

// gameKey is the key of a keydown event, unless that is for the browser or for the text being typed.
func gameKey(e js.Value, typing bool) (Key, bool) {
	code, known := codeOf(e)
	if !known || isModifier(code) || e.Get("altKey").Truthy() || composing(e) {
		return Key{}, false
	}
	k := Key{Code: code, Command: e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(), Shift: e.Get("shiftKey").Truthy()}
	if browserKeeps(k) || typing && !slices.Contains(leavingKeys, code) {
		return Key{}, false
	}
	k.Repeat = e.Get("repeat").Truthy()
	return k, true
}

// browserKeeps is true of reloading, zooming and the like, and of pasting, which comes back as an event with its text.
func browserKeeps(k Key) bool {
	switch k.Action() {
	case action.Paste:
		return true
	case action.Fullscreen:
		return !dom.CanFullscreen()
	case action.None:
		return k.Command || k.Code >= ebiten.KeyF1 && k.Code <= ebiten.KeyF24
	default:
		return false
	}
}

func codeOf(e js.Value) (ebiten.Key, bool) {
	legend := e.Get("key").String()
	code, named := keyNamed(legend)
	if named {
		return code, true
	}
	place, placed := keyNamed(strings.TrimPrefix(e.Get("code").String(), "Key"))
	if !placed || legend == "Dead" || legend == "Process" { // an accent, or an input method's key
		return 0, false
	}
	return byLegend(place, legend)
}

// keyNamed relies on the engine's names for keys being the web's.
func keyNamed(name string) (ebiten.Key, bool) {
	if name == " " {
		return ebiten.KeySpace, true
	}
	var code ebiten.Key
	err := code.UnmarshalText([]byte(name))
	return code, err == nil
}
