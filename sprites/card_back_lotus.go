package sprites

import (
	"math"

	"pyramids/sprites/paint"
)

var (
	lotusWater = paint.Hex(0x0f7058)
	lotusDeep  = paint.Hex(0x06332f)
	lotusRose  = paint.Hex(0xf0709a)
)

// lotusBack is a rose lotus between two buds, on green water.
func lotusBack(b pieceBlank) {
	middle := b.height / 2
	b.Fill(b.shape(3.5), paint.Linear(0, 0, 0, b.height, lotusWater.Darker(0.15), lotusWater, lotusDeep))
	c := b.view(50, middle, 1)
	c.Fill(lotusWaves(13-middle, 3), Turquoise.Fade(0.4))
	c.Inked(paint.Circle(0, -17, 24), pieceGilt(-41, 7), 0.7, lotusDeep)
	stems := paint.From(0, 14).Line(0, 42).Add(paint.From(9.5, 43).Quad(18, 40, 22, 33).Paired())
	c.Stroke(stems, 2.2, Gold)
	bud := func(length, width float64) *paint.Path {
		return paint.Leaf(length, width).Turned(0.6).Moved(21, 34.5).Paired()
	}
	c.Inked(bud(19, 8.5), lotusRose.Lighter(0.35), 0.6, lotusDeep)
	c.Fill(bud(9, 6), Gold)
	c.Fill(lotusWaves(middle-28, 3), Turquoise)
	lotusBloom(c)
	cardBackBorder(b, lotusRose.Lighter(0.3))
}

// lotusWaves is rows of the zigzag that is the hieroglyph for water.
func lotusWaves(top float64, rows int) *paint.Path {
	const teeth = 16
	waves := new(paint.Path)
	for row := range rows {
		at := func(i int, down float64) (x, y float64) {
			return -38 + 76*float64(i)/teeth, top + 4.6*float64(row) + 2.8*float64(i%2) + down
		}
		waves.Move(at(0, 0))
		for i := range teeth + 1 {
			waves.Line(at(i, 0))
		}
		for i := teeth; i >= 0; i-- {
			waves.Line(at(i, 1.8))
		}
	}
	return waves
}

// lotusBloom is drawn from its back petals to its front ones.
func lotusBloom(c *paint.Canvas) {
	const base = 17
	behind := paint.Radial(0, base, 46, lotusRose.Darker(0.3), lotusRose.Darker(0.05), lotusRose.Lighter(0.3))
	before := paint.Radial(0, base, 46, Ivory, Ivory.Mix(lotusRose, 0.15), lotusRose)
	for _, petal := range []struct {
		angle, length float64
		brush         paint.Brush
	}{{0.3, 46, behind}, {0.88, 42, behind}, {1.22, 37, before}, {0.6, 44, before}, {0, 49, before}} {
		shape := paint.Leaf(petal.length, 15).Turned(petal.angle).Moved(0, base)
		if petal.angle > 0 {
			shape = shape.Paired()
		}
		c.Inked(shape, petal.brush, 0.6, lotusRose.Darker(0.6))
	}
	cup := new(paint.Path).Arc(0, base-5, 9, 0, math.Pi).Line(-11, base-10).Line(-4, base-6).Line(0, base-13).Line(4, base-6).Line(11, base-10).Close()
	c.Inked(cup, pieceGilt(base-13, base+4), 0.6, lotusDeep)
}
