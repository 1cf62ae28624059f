package dom

import (
	"sync"
	"syscall/js"
)

// StatedRatio is the browser's own word for PixelRatio, which is cheap enough to ask for in every frame.
func StatedRatio() float64 { return js.Global().Get("devicePixelRatio").Float() }

// hairline is the style of a border so thin that the browser widens it to exactly one pixel.
var hairline = sync.OnceValue(func() js.Value {
	probe := Append(Document.Get("body"), "div", nil)
	probe.Call("setAttribute", "style", "position:fixed;visibility:hidden;border-top:0.01px solid")
	return js.Global().Call("getComputedStyle", probe)
})

// PixelRatio is the number of pixels to one of the page's points.
// WebKit leaves the page's zoom out of the ratio that it states, so a pixel is measured too.
func PixelRatio() float64 {
	const rounding, mostZoom = 1.02, 5.1
	stated := StatedRatio()
	measured := 1 / js.Global().Call("parseFloat", hairline().Get("borderTopWidth")).Float()
	if measured > stated*rounding && measured < stated*mostZoom {
		return measured
	}
	return stated
}
