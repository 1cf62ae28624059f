// Package backdrop paints the view of the Nile that lies behind every scene, a band at a time and with no window.
package backdrop

import (
	"encoding/binary"
	"image"

	"pyramids/internal/geom"
	"pyramids/internal/settings"
	"pyramids/sprites/paint"
)

// Outlook is a view of the Nile: the usual one under a sky, or else a stretch of the journey in its own light.
type Outlook struct {
	Sky     settings.Sky
	Stretch int
}

// Band is some rows of the outlook, drawn w by h. Bands join without a seam.
func (o Outlook) Band(w, h int, band image.Rectangle) *image.RGBA {
	canvas := paint.Part(band, 1)
	if w < 1 || h < 1 || band.Empty() {
		return canvas.Image
	}
	v := newVista(canvas, daylightOf(o.Sky), float64(w), float64(h))
	if o.Stretch > 0 {
		v.visit(o.Stretch)
	}
	v.sky()
	v.stars()
	if o.Stretch == 0 || !v.light.moon { // a landmark has its own moon
		v.sunDisc()
	}
	v.farBank()
	v.river()
	if o.Stretch > 0 {
		v.landmark(o.Stretch)
	}
	v.mist()
	v.felucca()
	v.nearPalms()
	v.dunes()
	return canvas.Image
}

// vista is the backdrop's layout, in pixels, and the band of it that is being drawn.
type vista struct {
	*paint.Canvas
	w, h     float64
	unit     float64 // what scenery is measured in, so that it keeps its shape at any aspect
	horizon  float64
	sunset   geom.Vec // the scenery is laid out around it, whatever the hour
	sun      geom.Vec // or the moon
	light    *daylight
	pyramids []bankPyramid
	shares   []float32 // how far each pixel is through one of sweep's steps
}

func newVista(canvas *paint.Canvas, light *daylight, w, h float64) *vista {
	v := &vista{Canvas: canvas, light: light, pyramids: bankPyramids, w: w, h: h, unit: min(h, 0.55*w+0.12*h), horizon: 0.52 * h}
	v.sunset = geom.V(min(0.83*w, w-0.27*v.unit), v.horizon-0.062*v.unit)
	v.sun = light.place(v)
	return v
}

// rows is the part of the band between two heights; it is empty when first >= end.
func (v *vista) rows(top, bottom float64) (first, end int) {
	return max(v.Image.Rect.Min.Y, int(top)), min(v.Image.Rect.Max.Y, int(bottom)+1)
}

// shows reports whether anything between two heights falls in the band.
func (v *vista) shows(top, bottom float64) bool {
	first, end := v.rows(top-1, bottom+1)
	return first < end
}

// column is the middle of the band's i-th column.
func (v *vista) column(i int) float64 { return float64(v.Image.Rect.Min.X+i) + 0.5 }

// sweep fills a row from a function that changes slowly along it, calling it only now and then.
func (v *vista) sweep(row []paint.Colour, at func(x float64) paint.Colour) {
	step := max(4, int(v.unit/90))
	if v.shares == nil {
		for i := range step {
			v.shares = append(v.shares, float32(float64(i)*(1/float64(step))))
		}
	}
	left := at(v.column(0))
	for start := 0; start < len(row); start += step {
		right := at(v.column(start + step))
		r, g, b, a := right.R-left.R, right.G-left.G, right.B-left.B, right.A-left.A
		part := row[start:min(start+step, len(row))]
		for i, k := range v.shares[:len(part)] {
			part[i] = paint.Colour{R: left.R + r*k, G: left.G + g*k, B: left.B + b*k, A: left.A + a*k}
		}
		left = right
	}
}

// lay puts premultiplied colours over a row of the band, dithered against banding.
func (v *vista) lay(y int, row []paint.Colour) {
	pix := v.Image.Pix[v.Image.PixOffset(v.Image.Rect.Min.X, y):]
	seed := uint32(paint.Hash(y, 7) * (1 << 31))
	for i, c := range row {
		seed = seed*1664525 + 1013904223
		dither, d := float32(seed>>24)*(1.0/256), pix[4*i:4*i+4:4*i+4]
		r, g, b := c.R*255+dither, c.G*255+dither, c.B*255+dither
		if keep := 1 - c.A; keep > 0 {
			r, g, b = r+keep*float32(d[0]), g+keep*float32(d[1]), b+keep*float32(d[2])
		}
		red, green, blue := uint32(int32(r)), uint32(int32(g)), uint32(int32(b))
		if red|green|blue > 255 { // seldom, so one test is faster than three
			red, green, blue = min(red, 255), min(green, 255), min(blue, 255)
		}
		binary.LittleEndian.PutUint32(d, red|green<<8|blue<<16|255<<24)
	}
	paint.Progress(len(row))
}
