package sprites

import (
	"image"
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// Medallion is a gold sun in a square. Its plain lapis centre is 55% of the width.
func Medallion(width int) *image.RGBA {
	const rays, petals = 16, 32
	c := iconCanvas(width)
	turned := func(p *paint.Path, angle float64) *paint.Path { return p.Turned(angle).Moved(50, 50) }
	disc := func(radius float64, b paint.Brush) { c.Fill(paint.Circle(50, 50, radius), b) }
	raised := paint.Linear(28, 16, 72, 84, titleMetal[5], Gold, titleMetal[2], titleMetal[1])
	for _, ring := range []struct{ shift, length, dim float64 }{{0.5, 45, 0.18}, {0, 49, 0}} {
		for i := range rays {
			angle := (float64(i) + ring.shift) * 2 * math.Pi / rays
			ray := turned(paint.Polygon(35, -6, ring.length, 0, 35, 6), angle)
			glint := 0.27 * math.Cos(angle+0.5)
			c.Stroke(ray, 0.9, titleMetal[0])
			c.Fill(ray, paint.Ramp(0.6-ring.dim-glint, titleMetal...))
			c.Fill(turned(paint.Polygon(35, -6, ring.length, 0, 35, 0), angle), paint.Ramp(0.6-ring.dim+glint, titleMetal...))
		}
	}
	disc(39.3, titleMetal[0])
	disc(38.7, raised)
	disc(37, Night.Mix(Lapis, 0.4))
	for i := range petals {
		angle := float64(i) * 2 * math.Pi / petals
		petal := turned(paint.From(29.5, -2.8).Quad(34, -3.2, 36.8, 0).Quad(34, 3.2, 29.5, 2.8), angle)
		c.Fill(petal, paint.Radial(50, 50, 37, Black, Black, Night, Night, []paint.Colour{Turquoise, Carnelian.Mix(Amber, 0.2)}[i%2]))
		c.Stroke(petal, 0.65, Gold)
		bead := geom.V(50, 50).Add(geom.Polar(36, angle+math.Pi/petals))
		c.Fill(paint.Circle(bead.X, bead.Y, 0.6), titleMetal[4])
	}
	disc(30.9, titleMetal[0])
	disc(30.4, raised)
	disc(28.6, paint.Linear(28, 16, 72, 84, titleMetal[0], titleMetal[2], titleMetal[4]))
	disc(27.5, paint.Radial(46, 42, 38, Lapis.Mix(paint.Hex(0x3f7be8), 0.35), Lapis, Lapis.Darker(0.55)))
	return c.Image
}
