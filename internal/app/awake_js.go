package app

import (
	"syscall/js"

	"pyramids/internal/dom"
)

// wakeLock keeps the display on. Browsers offer that only to a secure page, and take it back whenever the page is hidden.
type wakeLock struct {
	wanted bool
	// held is a promise of the lock, or of nothing if it was refused.
	held js.Value
}

var (
	pageWakeLock wakeLock
	shrug        = js.FuncOf(func(js.Value, []js.Value) any { return nil })
	release      = dom.Callback(func(lock js.Value) {
		if lock.Truthy() {
			lock.Call("release")
		}
	})
)

func (w *wakeLock) follow(wanted bool) {
	if wanted == w.wanted {
		return
	}
	w.wanted = wanted
	switch offer := js.Global().Get("navigator").Get("wakeLock"); {
	case !offer.Truthy():
	case wanted:
		w.held = offer.Call("request", "screen").Call("catch", shrug)
	default:
		w.held.Call("then", release)
	}
}
