package sprites

import (
	"image"
	"math"

	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/sprites/paint"
)

// DieFace is a side of the fire die: an emblem on dark enamel, set in bone.
func DieFace(f flaming.Face, width int) *image.RGBA {
	face := [...]struct {
		glow   paint.Colour
		emblem func(*paint.Canvas)
	}{
		flaming.Burnout:   {paint.Hex(0x5c3060), dieBurnout},
		flaming.Blaze:     {paint.Hex(0xa82818), dieBlaze},
		flaming.Explosion: {paint.Hex(0x7a2a8c), dieExplosion},
		flaming.Smoke:     {paint.Hex(0x35588c), dieSmoke},
	}[f]
	b := newPieceBlank(width, 1, 20)
	b.castShadow()
	b.Fill(b.shape(0), paint.Linear(20, 0, 80, 100, Ivory, Papyrus, Sandstone))
	b.bevel(3, Bronze.Darker(0.3))
	b.Fill(b.shape(8), paint.Linear(0, 8, 0, 92, Bronze.Darker(0.2), Gold))
	b.Fill(b.shape(10), paint.Radial(50, 52, 56, face.glow, face.glow.Mix(Night, 0.55), Night))
	face.emblem(b.Canvas)
	return b.picture()
}

// dieBurnout is a match that burns itself away.
func dieBurnout(c *paint.Canvas) {
	tileFire(c, 61, 60, 32, 44)
	c.Stroke(paint.From(24, 79).Line(58, 56), 6.5, paint.Linear(24, 79, 58, 56, Papyrus, Sandstone, Bronze, Ink))
	c.Fill(paint.Ellipse(0, 0, 7.4, 5.4).Turned(-0.6).Moved(59, 55.4), Ink)
	c.Fill(paint.Circle(68, 69, 1.9).Add(paint.Circle(62, 75, 1.4)).Add(paint.Circle(71, 79, 1.2)), Amber)
}

// dieBlaze is a fire on logs, which stays alight.
func dieBlaze(c *paint.Canvas) {
	tileFire(c, 29, 74, 25, 36)
	tileFire(c, 71, 74, -25, 38)
	tileFire(c, 50, 76, 46, 62)
	for _, tilt := range []float64{0.2, -0.2} {
		c.Inked(paint.RoundRect(-26, -3.2, 52, 6.4, 3).Turned(tilt).Moved(50, 78), Bronze, 1, Ink)
	}
}

func dieExplosion(c *paint.Canvas) {
	const points = 11
	for layer, colour := range []paint.Colour{paint.Hex(0xf04a20), paint.Hex(0xffb52e), paint.Hex(0xfff8d0)} {
		var star []float64
		for i := range 2 * points {
			reach := 19.0
			if i%2 == 0 {
				reach = 30 + 9*paint.Hash(i, layer+2)
			}
			at := geom.Polar(reach*(1-0.28*float64(layer)), math.Pi*float64(i)/points+0.1*float64(layer))
			star = append(star, 50+at.X, 50+at.Y)
		}
		c.Fill(paint.Polygon(star...), colour)
	}
}

// dieSmoke is three wisps that rise from dead ash.
func dieSmoke(c *paint.Canvas) {
	grey := paint.Hex(0xa9b0c6)
	wisp := paint.From(0, 0).Cubic(-17, -14, -5, -24, -1, -32).Cubic(3, -40, -6, -46, 1, -56).
		Cubic(0, -47, 14, -41, 9, -29).Cubic(5, -20, -6, -13, 0, 0)
	for _, w := range [][2]float64{{31, 0.76}, {50, 1}, {69, 0.76}} {
		c.Fill(wisp.Scaled(w[1], w[1]).Moved(w[0], 74-4*w[1]), paint.Linear(0, 14, 0, 72, White, grey.Lighter(0.6), grey))
	}
	c.Fill(paint.From(25, 83).Quad(33, 76, 40, 76.5).Quad(49, 69, 58, 76).Quad(67, 76, 75, 83), paint.Linear(0, 72, 0, 84, grey, grey.Darker(0.5)))
	c.Fill(paint.Circle(43, 80, 1.4).Add(paint.Circle(52, 77.5, 1.7)).Add(paint.Circle(60, 80.4, 1.2)), Amber)
}
