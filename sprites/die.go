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
		pieceInked(c, paint.RoundRect(-26, -3.2, 52, 6.4, 3).Turned(tilt).Moved(50, 78), Bronze, 1, Ink)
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

// dieSmoke is a cloud that rises from a dead ember.
func dieSmoke(c *paint.Canvas) {
	grey := paint.Hex(0xa9b0c6)
	c.Fill(paint.From(38, 54).Cubic(38, 68, 56, 68, 47, 82).Cubic(66, 70, 52, 66, 62, 54), grey.Darker(0.2))
	c.Fill(paint.Ellipse(48, 82, 10, 2.6), grey.Darker(0.4))
	for _, puff := range [][3]float64{{45, 32, 14}, {62, 35, 12}, {29, 45, 11}, {72, 48, 10}, {57, 50, 12}, {42, 50, 11}} {
		x, y, r := puff[0], puff[1], puff[2]
		c.Fill(paint.Circle(x, y, r), paint.Radial(x-r*0.3, y-r*0.5, r*1.6, White, grey.Lighter(0.5), grey.Darker(0.1)))
	}
}
