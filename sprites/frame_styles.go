package sprites

import (
	"math"

	"pyramids/sprites/paint"
)

func (b frameBox) panel() {
	const radius = 10
	b.shadow(radius, 0.6)
	face := b.shape(radius, 0)
	b.Fill(face, b.stretched(Indigo.Mix(Lapis, 0.14).Darker(0.14).Fade(0.96), Night.Mix(Indigo, 0.3).Fade(0.96)))
	b.Inside(face, func() { b.Blur(b.band(radius, 0, 8), 7, Night.Fade(0.55)) })
	b.Fill(b.band(radius, 0, 5), b.stretched(Lapis.Mix(Indigo, 0.45), Indigo.Darker(0.1)))
	b.Fill(b.band(radius, 0, 1), b.down(White.Fade(0.3), White.Fade(0.1), White.Fade(0.08), White.Fade(0.06)))
	b.Fill(b.band(radius, 4, 3), Night.Fade(0.75))
	b.Fill(b.band(radius, 5, 1.2), b.stretched(Gold, Gold.Mix(Bronze, 0.6)))
	// A lotus opens from each corner.
	b.corners(func(place func(*paint.Path) *paint.Path) {
		for _, petal := range []struct {
			turn, length float64
			colour       paint.Colour
		}{{-0.66, 14, Gold}, {0.66, 14, Gold}, {-0.33, 12, Turquoise.Darker(0.15)}, {0.33, 12, Turquoise.Darker(0.15)}, {0, 15, Gold.Lighter(0.2)}} {
			shape := place(paint.From(0, 0).Quad(0.6*petal.length, -3.4, petal.length, 0).Quad(0.6*petal.length, 3.4, 0, 0).
				Turned(math.Pi/4+petal.turn).Moved(7.2, 7.2))
			b.Stroke(shape, 0.9, Night)
			b.Fill(shape, petal.colour)
		}
		b.Fill(place(paint.Circle(7.2, 7.2, 3)), Gold)
		b.Fill(place(paint.Circle(7.2, 7.2, 1.9)), Carnelian)
	})
}

func (b frameBox) scroll() {
	const radius = 4
	b.shadow(radius, 0.5)
	face := b.shape(radius, 0)
	b.Fill(face, b.stretched(Papyrus.Lighter(0.15), Papyrus.Mix(Sandstone, 0.22)))
	b.Inside(face, func() { b.Blur(b.band(radius, -4, 7), 8, Bronze.Fade(0.5)) })
	b.Fill(b.band(radius, 0, 1), Bronze.Darker(0.25).Fade(0.75))
	rule := Carnelian.Mix(Bronze, 0.5).Darker(0.15)
	b.Fill(b.band(0, 4, 0.8), rule.Fade(0.55))
	b.corners(func(place func(*paint.Path) *paint.Path) {
		b.Fill(place(paint.Polygon(0, 0, 8, 0, 8, 2, 4.5, 2, 4.5, 4.5, 2, 4.5, 2, 8, 0, 8).Moved(b.snap(4), b.snap(4))), rule.Fade(0.85))
	})
}

func (b frameBox) plate() {
	b.shadow(frameRadius, 0.22)
	b.Fill(b.shape(frameRadius, 0), b.down(Night.Mix(Indigo, 0.4).Fade(0.84), Night.Fade(0.86)))
	b.Fill(b.band(frameRadius, 0, 1), b.down(Sandstone.Fade(0.34), Sandstone.Fade(0.14)))
}

// button is a raised face, with a lip below it, inside a metal rim.
func (b frameBox) button(rim paint.Brush, lip paint.Colour, face ...paint.Colour) {
	b.shadow(frameRadius, 0.5)
	b.Fill(b.shape(frameRadius, 0), rim)
	inner := b.shape(frameRadius, 1.2)
	b.Fill(inner, lip)
	b.Inside(inner, func() { b.Fill(inner.Moved(0, -b.snap(2)), b.down(face...)) })
	b.Fill(b.band(frameRadius, 1.2, 0.7), lip.Fade(0.7))
	b.Fill(b.band(frameRadius, 2, 1), b.down(White.Fade(0.34), White.Fade(0.06), White.Fade(0.03), White.Fade(0)))
}

func (b frameBox) well() {
	face := b.shape(frameRadius, 0)
	b.Fill(face, Night.Darker(0.35).Fade(0.78))
	b.Inside(face, func() { b.Blur(b.band(frameRadius, -4, 5).Moved(0, 2), 3.5, Black.Fade(0.7)) })
	rim := Indigo.Lighter(0.45)
	b.Fill(b.band(frameRadius, 0, 1), b.down(rim.Fade(0.18), rim.Fade(0.28), rim.Fade(0.55)))
}

func (b frameBox) ring() {
	b.Blur(b.band(frameRadius, -1.5, 3.5), 4.5, White.Fade(0.65))
	b.Fill(b.band(frameRadius, 0, 2), White)
}
