package input

import (
	"syscall/js"
	"time"

	"pyramids/internal/dom"
)

// Listen has each key and each finished tap delivered from within the page's own event, between frames.
// Only there does every browser allow the clipboard, a file chooser, full screen and a phone's keyboard.
func (d *Device) Listen(fields Fields, deliver func(Frame)) {
	flush := func(keys ...Key) {
		f := d.startFrame(time.Now())
		d.pointers.poll(&f)
		d.typing.poll(&f, fields)
		f.Keys, f.Early = keys, true
		deliver(f)
		d.typing.follow(fields)
	}
	// These come just after pointerup, and are what Safari has always counted as a gesture.
	for _, event := range []string{"mouseup", "touchend"} {
		dom.Listen(dom.Canvas(), event, func(js.Value) { flush() })
	}
	dom.Capture("keydown", func(e js.Value) {
		k, ours := gameKey(e, d.typing.focused())
		if ours && !dom.Prompting() {
			e.Call("preventDefault")
			flush(k)
		}
	})
}
