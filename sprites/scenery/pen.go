package scenery

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

var (
	hex     = paint.Hex
	polygon = paint.Polygon
	from    = paint.From
	// shadow is what the low sun, which is on the left, leaves to the right of things.
	shadow = hex(0x2a1740)
)

// pen draws a prop in its own units, with its foot at the origin and its head at negative heights.
type pen struct {
	canvas  *paint.Canvas
	origin  geom.Vec
	scale   geom.Vec
	sunless bool // the sun is left to whoever paints the sky
}

// at is a pen for a part of the prop.
func (p pen) at(x, y, scale float64) pen {
	p.origin, p.scale = p.place(geom.V(x, y)), p.scale.Mul(scale)
	return p
}

func (p pen) mirrored() pen {
	p.scale.X = -p.scale.X
	return p
}

func (p pen) place(v geom.Vec) geom.Vec {
	return geom.V(p.origin.X+v.X*p.scale.X, p.origin.Y+v.Y*p.scale.Y)
}

// shows reports whether any of a rectangle is on the canvas, which may hold only a little of the picture.
func (p pen) shows(r geom.Rect) bool {
	held, pixel := p.canvas.Image.Rect, p.canvas.Pixel()
	area := geom.R(float64(held.Min.X)*pixel, float64(held.Min.Y)*pixel, float64(held.Dx())*pixel, float64(held.Dy())*pixel)
	size := geom.V(r.W*math.Abs(p.scale.X), r.H*math.Abs(p.scale.Y))
	return geom.Around(p.place(r.Centre()), size).Overlaps(area)
}

func (p pen) fill(shape *paint.Path, b paint.Brush) {
	if shader, varies := b.(paint.Shader); varies {
		shrink := geom.V(1/p.scale.X, 1/p.scale.Y)
		b = paint.Shader(func(v geom.Vec) paint.Colour {
			return shader(geom.V((v.X-p.origin.X)*shrink.X, (v.Y-p.origin.Y)*shrink.Y))
		})
	}
	p.canvas.Fill(shape.Map(p.place), b)
}

func (p pen) stroke(line *paint.Path, width float64, b paint.Brush) { p.fill(line.Outline(width), b) }

func (p pen) box(x, y, w, h float64, b paint.Brush) { p.fill(paint.Box(x, y, w, h), b) }

// glow is a patch of light or shade that fades to nothing at its edge.
func (p pen) glow(x, y, rx, ry float64, colour paint.Colour) {
	p.box(x-rx, y-ry, 2*rx, 2*ry, paint.Shader(func(v geom.Vec) paint.Colour {
		dx, dy := (v.X-x)/rx, (v.Y-y)/ry
		left := paint.Unit(1 - dx*dx - dy*dy)
		return colour.Fade(left * left * left)
	}))
}

// down is a gradient from one height to another.
func down(top, bottom float64, colours ...paint.Colour) paint.Shader {
	return paint.Linear(0, top, 0, bottom, colours...)
}

// across is a gradient from left to right.
func across(left, right float64, colours ...paint.Colour) paint.Shader {
	return paint.Linear(left, 0, right, 0, colours...)
}

// masonry lays courses of blocks over a brush.
func masonry(b paint.Brush, course, relief float64) paint.Shader {
	return func(v geom.Vec) paint.Colour {
		row, within := math.Modf(v.Y/course + 200)
		block := paint.Hash(int(v.X/course*0.5+row*0.5+999), int(row))
		return b.At(v).Mix(shadow, relief*(within*within*within+0.6*block))
	}
}

// strata streaks a brush like a cliff.
func strata(b paint.Brush, relief float64) paint.Shader {
	return func(v geom.Vec) paint.Colour {
		layer := paint.Noise(v.X*0.025+9, v.Y*0.36+1.6*paint.Noise(v.X*0.045, 3))
		gully := 0.7*paint.Noise(v.X*0.11+1.5*layer, v.Y*0.05) + 0.3*paint.Noise(v.X*0.4, v.Y*0.16)
		return b.At(v).Mix(shadow, relief*(0.45*paint.Ease(0.3, 0.7, layer)+0.7*paint.Ease(0.52, 0.56, gully)))
	}
}

// stone is a material in light, at a slant to it, and in shade.
type stone struct{ lit, mid, dark paint.Colour }

var (
	sandstone = stone{hex(0xffd691), hex(0xe19c58), hex(0x80485a)}
	limestone = stone{hex(0xfff0cf), hex(0xebbf94), hex(0x8d6480)}
	redstone  = stone{hex(0xffc47c), hex(0xd9834a), hex(0x6e3440)}
	granite   = stone{hex(0xd9a48e), hex(0x8a6274), hex(0x3b2c52)}
)

// round shades something upright and round.
func (s stone) round(left, right float64) paint.Shader {
	return across(left, right, s.mid, s.lit, s.mid, s.dark)
}
