package sprites

import (
	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

var falconInk = paint.Hex(0x38090f)

// falconBack is a gold falcon that lifts the sun between its wings, on carnelian.
func falconBack(b pieceBlank) {
	middle := b.height / 2
	b.Fill(b.shape(3.5), paint.Radial(50, middle-20, 95, Carnelian.Mix(Amber, 0.1), Carnelian.Darker(0.2), Carnelian.Darker(0.58)))
	b.Inside(b.shape(12), func() { b.Fill(paint.Rays(28, 0.4, 10, 105).Moved(50, middle-37.5), Amber.Fade(0.2)) })
	cardBackBorder(b, Ivory)
	c := b.view(50, middle, 1)
	c.Inked(paint.Circle(0, -37.5, 11.5), paint.Radial(-3, -41, 15, Ivory, Gold, Amber), 0.7, falconInk)
	falconWings(c)
	falconBody(c)
	falconHead(c)
}

func falconWings(c *paint.Canvas) {
	for _, row := range []struct {
		length float64
		colour paint.Colour
	}{{1, Gold}, {0.64, Lapis.Lighter(0.12)}} {
		for i := range 8 {
			t := float64(i) / 7
			feather := paint.Leaf((18+16*t*t)*row.length, 7).Turned(2.4-2.12*t).Moved(7+19*t-7.5*t*t, 9-3*t-19*t*t)
			c.Inked(feather.Paired(), row.colour, 0.4, falconInk)
		}
	}
	arm := paint.From(5, -3).Quad(16, -4, 18.5, -19).Cubic(27, -6, 20, 12, 6, 14).Close()
	c.Inked(arm.Paired(), courtTeal.Lighter(0.1), 0.6, Gold)
}

func falconBody(c *paint.Canvas) {
	// Each foot holds a ring, the sign for eternity.
	c.Stroke(paint.From(5, 20).Line(13, 31).Line(21, 35).Paired(), 2.4, Gold)
	c.Fill(paint.Circle(24, 40, 5.6).Add(paint.Box(18, 45, 12, 2.2)).Paired(), Gold)
	c.Fill(paint.Circle(24, 40, 3.4).Paired(), Lapis)
	falconTail(c)
	body := paint.From(-7, -9).Cubic(-13, 4, -9, 20, 0, 31).Cubic(9, 20, 13, 4, 7, -9).Close()
	c.Inked(body, paint.Linear(0, -8, 0, 30, Ivory, Gold.Lighter(0.4), Gold), 0.6, falconInk)
	specks := new(paint.Path)
	for row, count := range []int{4, 3, 2, 1} {
		for i := range count {
			specks.Add(paint.Polygon(-1.2, 0, 1.2, 0, 0, 3).Moved(4*float64(i)-2*float64(count-1), 4+4.4*float64(row)))
		}
	}
	c.Fill(specks, Lapis)
}

func falconTail(c *paint.Canvas) {
	bars := paint.Shader(func(p geom.Vec) paint.Colour {
		return Gold.Mix(Lapis, paint.Ease(0, c.Pixel(), p.Dist(geom.V(0, 12))-34))
	})
	for _, angle := range []float64{0.27, 0.135, 0} {
		feather := paint.From(-1, 0).Line(-2.8, 37).Quad(0, 42, 2.8, 37).Line(1, 0).Close().Turned(angle).Moved(0, 12)
		if angle > 0 {
			feather = feather.Paired()
		}
		c.Inked(feather, bars, 0.4, falconInk)
	}
}

// falconHead looks to the right, over a broad collar.
func falconHead(c *paint.Canvas) {
	beak := paint.From(6.5, -21).Cubic(11, -21, 13, -18.5, 11.8, -14.6).Quad(10.4, -16.6, 6, -16).Close()
	c.Inked(beak, paint.Linear(7, 0, 12, 0, Gold, Bronze), 0.5, falconInk)
	hood := func() *paint.Path {
		return paint.From(-9, -5).Cubic(-6, -12, -8.5, -24, 0.5, -24).Quad(6, -24, 8.2, -20.6)
	}
	c.Inked(hood().Line(7, -16).Cubic(4.5, -13, 6.5, -9, 9, -5).Close(), Ivory, 0.6, falconInk)
	c.Fill(hood().Line(-1, -21).Cubic(-4.5, -18, -2, -12, -3.5, -5), Lapis)
	c.Fill(paint.From(0.4, -18).Line(4, -18).Quad(3.2, -13, 0.2, -10.4).Quad(1.4, -14, 0.4, -18), Lapis)
	c.Fill(paint.From(-2.6, -20.8).Line(6.4, -19.8).Cubic(4, -15.4, 0, -15.8, -2.6, -20.8), Night)
	c.Fill(paint.Circle(2.4, -18.9, 1.6), Gold)
	c.Fill(paint.Circle(2.6, -19.1, 0.95), Night)
	for i, colour := range []paint.Colour{courtTeal, Carnelian} {
		y := -7.4 + 3*float64(i)
		reach := 7.8 + 1.2*float64(i)
		collar := paint.From(-reach, y).Quad(0, y+4, reach, y).Line(reach+1, y+2.4).Quad(0, y+7, -reach-1, y+2.4).Close()
		c.Inked(collar, colour, 0.5, Gold)
	}
}
