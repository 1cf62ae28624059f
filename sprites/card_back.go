package sprites

import (
	"image"
	"math"

	"pyramids/internal/geom"
	"pyramids/internal/settings"
	"pyramids/sprites/paint"
)

// CardBack is one of the backs. An unknown one is the scarab.
func CardBack(back settings.Back, width int) *image.RGBA {
	b := cardStock(width)
	switch back {
	case settings.Lotus:
		lotusBack(b)
	case settings.Falcon:
		falconBack(b)
	case settings.Eye:
		eyeBack(b)
	case settings.Bennu:
		bennuBack(b)
	case settings.Gold:
		goldBack(b)
	default:
		scarabBack(b)
	}
	return b.picture()
}

// scarabBack is a winged scarab in gold on lapis.
func scarabBack(b pieceBlank) {
	middle := b.height / 2
	b.Fill(b.shape(3.5), paint.Radial(50, middle, 85, Lapis.Lighter(0.1), Lapis.Darker(0.08), Indigo))
	c := b.view(50, middle, 1)
	b.Inside(b.shape(12), func() { b.Fill(paint.Rays(48, 0.3, 20, 80).Moved(50, middle), Turquoise.Fade(0.14)) })
	cardBackBorder(b, Turquoise)
	for _, flip := range []float64{1, -1} {
		cardBackLotus(c, flip, middle-13)
	}
	c.Fill(paint.Circle(0, 0, 33.5), pieceGilt(-34, 34))
	c.Fill(paint.Circle(0, 0, 32), paint.Radial(0, -6, 38, Lapis.Darker(0.2), Night))
	cardBackScarab(c)
}

// cardBackBorder is a row of inlaid stones between two gold wires.
func cardBackBorder(b pieceBlank, stone paint.Colour) {
	const inset = 9.2
	gilt := paint.Linear(0, 0, 100, b.height, Gold.Lighter(0.4), Gold, Gold.Mix(Bronze, 0.5), Gold, Gold.Mix(Bronze, 0.6))
	stones := [2]*paint.Path{{}, {}}
	corners := []geom.Vec{{X: inset, Y: inset}, {X: 100 - inset, Y: inset}, {X: 100 - inset, Y: b.height - inset}, {X: inset, Y: b.height - inset}}
	for side, from := range corners {
		count := []int{14, 20}[side%2]
		for i := range count {
			at := from.Lerp(corners[(side+1)%4], float64(i)/float64(count))
			stones[i%2].Add(paint.Polygon(0, -2, 2, 0, 0, 2, -2, 0).Moved(at.X, at.Y))
		}
	}
	b.Fill(b.band(6, 12.4), Night.Fade(0.55))
	b.Fill(stones[0], Gold)
	b.Fill(stones[1], stone)
	b.Fill(b.band(5.4, 6.6).Add(b.band(11.8, 12.8)), gilt)
}

// cardBackLotus opens from the border towards the middle, from below or, when flip is -1, from above.
func cardBackLotus(c *paint.Canvas, flip, base float64) {
	for _, petal := range []struct {
		angle, length float64
		colour        paint.Colour
	}{{1.38, 27, Gold}, {1.04, 23, courtTeal}, {0.68, 23, Gold}, {0.34, 20, courtTeal}, {0, 22, Gold}} {
		pair := new(paint.Path)
		for _, side := range []float64{-1, 1} {
			pair.Add(paint.Leaf(petal.length, 6).Turned(side*petal.angle).Moved(0, base-0.5).Scaled(1, flip))
		}
		c.Inked(pair, petal.colour, 0.5, Indigo)
	}
	c.Inked(new(paint.Path).Arc(0, base, 4.5, math.Pi, 2*math.Pi).Close().Scaled(1, flip), Carnelian, 0.8, Gold)
}

func cardBackScarab(c *paint.Canvas) {
	for _, row := range []struct {
		length float64
		colour paint.Colour
	}{{1, Gold}, {0.7, courtTeal}, {0.44, Carnelian.Lighter(0.1)}} {
		for i := range 8 {
			feather := paint.Leaf((21+float64(i)*0.85)*row.length, 5*row.length).Turned(2.3-0.245*float64(i)).Moved(7, 3-0.6*float64(i))
			c.Inked(feather.Paired(), row.colour, 0.35, Night)
		}
	}
	legs := paint.From(3, -7).Line(8, -12).Line(5.5, -18).Move(5, 13).Line(9.5, 18.5).Line(5, 24.5)
	c.Stroke(legs.Paired(), 1.5, Gold)
	c.Inked(paint.Circle(0, -20.5, 5.6), paint.Radial(-1.5, -22.5, 8, Amber, Carnelian), 1, Gold)
	shell := paint.Radial(-3, -1, 20, Turquoise.Lighter(0.35), courtTeal, Lapis)
	c.Inked(paint.Ellipse(0, -8, 4, 3.2), shell, 1, Gold)
	c.Inked(paint.From(-7.5, 2).Cubic(-10, 22, 10, 22, 7.5, 2).Close(), shell, 1, Gold)
	c.Inked(paint.From(-7.5, 1).Cubic(-8, -9, 8, -9, 7.5, 1).Quad(0, 3.4, -7.5, 1), shell, 1, Gold)
	c.Stroke(paint.From(0, 3).Line(0, 17), 0.9, Gold)
}
