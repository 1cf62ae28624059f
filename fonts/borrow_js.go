package fonts

import (
	"fmt"
	"image"
	"math"
	"sync"
	"syscall/js"

	"pyramids/internal/dom"
)

// scratch is a canvas that is never shown. The browser finds its fonts and shapes its text.
var scratch = sync.OnceValue(func() js.Value {
	return dom.Document.Call("createElement", "canvas").Call("getContext", "2d", map[string]any{"willReadFrequently": true})
})

// measuringSize is large enough that hinting does not change widths.
const measuringSize = 100

func shape(r run) *shaped {
	width := r.pen(measuringSize).Call("measureText", r.text).Get("width").Float() / measuringSize
	paint := func(x, size float64) Picture { return r.paint(x*size, width*size, size) }
	return &shaped{width: width, pictures: []func(x, size float64) Picture{paint}}
}

func (r run) pen(size float64) js.Value {
	weight := "bold"
	if r.face == Body || r.emoji {
		weight = "normal"
	}
	pen := scratch()
	pen.Set("font", fmt.Sprintf("%s %.2fpx sans-serif", weight, size))
	pen.Set("fillStyle", "#fff")
	pen.Set("textRendering", "geometricPrecision")
	return pen
}

// paint draws a run between left and left+width, in pixels.
func (r run) paint(left, width, size float64) Picture {
	margin := int(math.Ceil(size))
	bounds := image.Rect(int(left)-margin, -2*margin, int(left+width)+margin, margin)
	canvas := scratch().Get("canvas")
	canvas.Set("width", bounds.Dx()) // which also clears it
	canvas.Set("height", bounds.Dy())
	pen := r.pen(size)
	pen.Call("fillText", r.text, left-float64(bounds.Min.X), -bounds.Min.Y, width)

	picture := Picture{RGBA: image.NewRGBA(bounds)}
	data := pen.Call("getImageData", 0, 0, bounds.Dx(), bounds.Dy()).Get("data")
	js.CopyBytesToGo(picture.Pix, data)
	for i := 0; i < len(picture.Pix); i += 4 {
		colour, alpha := picture.Pix[i:i+3], int(picture.Pix[i+3])
		for channel, value := range colour {
			// The margin is for browsers that add noise to what a page reads back.
			picture.Coloured = picture.Coloured || r.emoji && alpha > 200 && value < 200
			colour[channel] = uint8(int(value) * alpha / 255)
		}
	}
	return picture
}
