package sprites

import (
	"pyramids/rules/solitaire"
	"pyramids/sprites/paint"
)

// suitShapes are about one unit high, centred on the origin.
var suitShapes = [...]*paint.Path{
	solitaire.Clubs: paint.Circle(0, -0.265, 0.235).Add(paint.Circle(-0.255, 0.1, 0.235)).Add(paint.Circle(0.255, 0.1, 0.235)).
		Add(paint.Circle(0, 0, 0.13)).Add(suitStem()),
	solitaire.Diamonds: paint.From(0, -0.53).Quad(0.18, -0.23, 0.42, 0).Quad(0.18, 0.23, 0, 0.53).
		Quad(-0.18, 0.23, -0.42, 0).Quad(-0.18, -0.23, 0, -0.53),
	solitaire.Hearts: paint.From(0, -0.25).Cubic(0.07, -0.55, 0.48, -0.54, 0.48, -0.18).Cubic(0.48, 0.08, 0.15, 0.24, 0, 0.5).
		Cubic(-0.15, 0.24, -0.48, 0.08, -0.48, -0.18).Cubic(-0.48, -0.54, -0.07, -0.55, 0, -0.25),
	solitaire.Spades: paint.From(0, -0.52).Cubic(0.14, -0.28, 0.44, -0.14, 0.44, 0.09).Cubic(0.44, 0.36, 0.1, 0.39, 0, 0.15).
		Cubic(-0.1, 0.39, -0.44, 0.36, -0.44, 0.09).Cubic(-0.44, -0.14, -0.14, -0.28, 0, -0.52).Add(suitStem()),
}

func suitStem() *paint.Path {
	return paint.From(0.03, 0.05).Quad(0.04, 0.38, 0.18, 0.5).Line(-0.18, 0.5).Quad(-0.04, 0.38, -0.03, 0.05).Close()
}

// suitLook is how a suit is printed: its pips and indices, and the cloth and sky of its court.
type suitLook struct {
	shape           *paint.Path
	ink, cloth, sky paint.Colour
}

func suitLookOf(s solitaire.Suit, fourColour bool) suitLook {
	ink, cloth, sky := paint.Hex(0x1b1830), Lapis, paint.Hex(0x58b4c4)
	switch {
	case fourColour && s == solitaire.Clubs:
		ink, cloth, sky = paint.Hex(0x13753c), paint.Hex(0x17804f), paint.Hex(0x7cc48c)
	case fourColour && s == solitaire.Diamonds:
		ink, cloth = paint.Hex(0x1758cc), paint.Hex(0x2168d0)
	case fourColour && s == solitaire.Spades:
		cloth, sky = Indigo, paint.Hex(0x9a8cd0)
	case s == solitaire.Diamonds || s == solitaire.Hearts:
		ink, cloth, sky = paint.Hex(0xc81f26), Carnelian, paint.Hex(0xf08c5c)
	}
	return suitLook{suitShapes[s], ink, cloth, sky}
}

// pip prints the suit's sign. A negative size turns it upside down.
func (s suitLook) pip(c *paint.Canvas, x, y, size float64) {
	reach := max(size, -size) / 2
	c.Fill(s.shape.Scaled(size, size).Moved(x, y),
		paint.Linear(x-reach/2, y-reach, x+reach/2, y+reach, s.ink.Mix(s.cloth.Lighter(0.25), 0.35), s.ink, s.ink.Darker(0.15)))
}
