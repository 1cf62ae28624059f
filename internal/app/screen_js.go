package app

import (
	"image"
	"math"
	"syscall/js"

	"pyramids/internal/dom"
	"pyramids/internal/text"
)

// fittedRatio is the pixel ratio that the browser stated when the canvas was last sized.
var fittedRatio float64

// watchScreen takes the canvas's size over from the engine.
func (g *game) watchScreen() {
	// The engine sizes the canvas by the pixel ratio that the page had when it loaded. So whenever it tries, we do it instead.
	canvas := dom.Canvas()
	for _, side := range []string{"width", "height"} {
		js.Global().Get("Object").Call("defineProperty", canvas, side, map[string]any{
			"get": js.Global().Get("Object").Call("getOwnPropertyDescriptor", js.Global().Get("HTMLCanvasElement").Get("prototype"), side).Get("get"),
			"set": dom.Callback(func(js.Value) { g.fitCanvas() }),
		})
	}
}

// fitCanvas gives the canvas one pixel for each of the screen's that it covers.
func (g *game) fitCanvas() {
	canvas := dom.Canvas()
	box := canvas.Call("getBoundingClientRect")
	g.scale = dom.PixelRatio()
	fittedRatio = dom.StatedRatio()
	fit := func(side string) int {
		pixels := max(1, int(math.Round(box.Get(side).Float()*g.scale)))
		if canvas.Get(side).Int() != pixels { // setting it wipes the picture
			canvas.Call("setAttribute", side, pixels)
		}
		return pixels
	}
	g.pixels = image.Pt(fit("width"), fit("height"))
}

// LayoutF gives the stage every real pixel, so that it is sharp at any zoom.
func (g *game) LayoutF(_, _ float64) (float64, float64) {
	if fittedRatio != dom.StatedRatio() { // a move to another monitor need not resize anything
		g.fitCanvas()
	}
	return float64(g.pixels.X), float64(g.pixels.Y)
}

func (*game) CanFullscreen() bool { return dom.CanFullscreen() }

func (g *game) ToggleFullscreen() {
	dom.ToggleFullscreen(func() {
		g.later(func() { g.stage.Toast(text.T("The browser did not allow full screen.")) })
	})
}
