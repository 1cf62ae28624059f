package sprites

import "pyramids/sprites/paint"

var eyeOnyx = paint.Hex(0x17121c)

// eyeBack is the Eye of Horus on a gold plate, under the stars of a tomb's ceiling.
func eyeBack(b pieceBlank) {
	middle := b.height / 2
	b.Fill(b.shape(3.5), paint.Radial(50, middle, 80, eyeOnyx.Mix(Violet, 0.3), eyeOnyx.Mix(Violet, 0.12), eyeOnyx))
	cardBackBorder(b, Carnelian.Lighter(0.15))
	c := b.view(50, middle, 1)
	c.Fill(eyeStars(middle), Gold)
	c.Fill(paint.Rays(32, 0.42, 30, 36.5), Gold.Mix(Bronze, 0.4))
	c.Inked(paint.Circle(0, 0, 32.5), paint.Radial(-6, -10, 46, Gold.Lighter(0.6), Gold, Gold.Mix(Bronze, 0.5)), 0.7, eyeOnyx)
	c.Fill(paint.Ring(0, 0, 30, 30.7), Bronze)
	eyeFigure(b.view(50-49*0.66, middle-48*0.66, 0.66))
}

// eyeStars are five-armed, in an arch above the plate and another below it.
func eyeStars(middle float64) *paint.Path {
	star, stars := new(paint.Path), new(paint.Path)
	for arm := range 5 {
		star.Add(paint.Polygon(-0.24, 0, 0, -1, 0.24, 0).Turned(1.2566 * float64(arm)))
	}
	for _, s := range []struct{ x, fromEdge, size float64 }{{0, 23.5, 8}, {-16, 21.5, 5}, {16, 21.5, 5}, {-29, 21, 4}, {29, 21, 4}, {-27, 34, 5}, {27, 34, 5}} {
		for _, flip := range []float64{1, -1} {
			stars.Add(star.Scaled(s.size, s.size).Moved(s.x, s.fromEdge-middle).Scaled(flip, flip))
		}
	}
	return stars
}

// eyeFigure is the Curse's eye in paint and inlay, in a square of 100 units.
func eyeFigure(c *paint.Canvas) {
	c.Fill(eyeOpening(), Ivory)
	for _, s := range eyeStrokes() {
		c.Inked(s, eyeOnyx, 0.7, eyeOnyx)
	}
	c.Fill(paint.Circle(43, 42, 7.4), paint.Radial(43, 45, 9, Turquoise, Lapis))
	c.Fill(paint.Circle(43, 42, 4), eyeOnyx)
	c.Fill(paint.Circle(40.4, 39.2, 1.7), White)
}
