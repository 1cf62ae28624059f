package sprites

import (
	"image"

	"pyramids/sprites/paint"
)

// Reaction is a face that one player sends the others: the sun's disc, in a royal headcloth.
type Reaction uint8

// The reactions.
const (
	Laughing Reaction = iota
	Gasping
	Crying
	Blazing
)

// Bake draws the face in a square.
func (r Reaction) Bake(width int) *image.RGBA {
	c := iconCanvas(width)
	skin := paint.Radial(42, 44, 46, Gold.Lighter(0.55), Gold, Amber)
	if r == Blazing {
		tileFire(c, 25, 80, 46, 64)
		tileFire(c, 75, 80, -46, 64)
		tileFire(c, 50, 70, 72, 69)
		skin = paint.Radial(44, 52, 46, Gold, Amber, Carnelian)
	} else {
		reactionCloth(c)
	}
	c.Inked(paint.Circle(50, 59, 34), skin, 1.6, Ink)
	[...]func(*paint.Canvas){reactionLaugh, reactionGasp, reactionCry, reactionBlaze}[r](c)
	return c.Image
}

func reactionCloth(c *paint.Canvas) {
	cloth := paint.From(50, 7).Cubic(78, 7, 86, 24, 97, 72).Line(80, 92).Line(20, 92).Line(3, 72).Cubic(14, 24, 22, 7, 50, 7)
	c.Inked(cloth, Lapis.Lighter(0.15), 1.6, Ink)
	c.Inside(cloth, func() {
		for y := 16.0; y < 90; y += 13 {
			c.Stroke(paint.From(0, y+12).Quad(50, y-14, 100, y+12), 5, Gold)
		}
	})
}

// reactionPair is a feature on the left of the face, and its mirror image.
func reactionPair(left *paint.Path) *paint.Path { return left.Mirrored(50).Add(left) }

func reactionLaugh(c *paint.Canvas) {
	c.Stroke(reactionPair(paint.From(29, 53).Quad(36, 41, 44, 52)), 4, Ink)
	mouth := paint.From(29, 62).Line(71, 62).Cubic(69, 91, 31, 91, 29, 62)
	c.Fill(mouth, Ink)
	c.Inside(mouth, func() {
		c.Fill(paint.Ellipse(50, 84, 13, 9), Carnelian.Lighter(0.2))
		c.Fill(paint.Box(32, 63.5, 36, 5), Ivory)
	})
}

func reactionGasp(c *paint.Canvas) {
	c.Stroke(reactionPair(paint.From(30, 40).Quad(36, 33, 44, 36)), 3, Ink)
	for _, x := range []float64{37, 63} {
		c.Inked(paint.Ellipse(x, 52, 8, 9), Ivory, 1.4, Ink)
		c.Fill(paint.Circle(x, 53, 3.6), Ink)
	}
	c.Fill(paint.Ellipse(50, 76, 8, 11), Ink)
}

func reactionCry(c *paint.Canvas) {
	for _, x := range []float64{33, 67} {
		c.Inked(paint.From(x, 57).Cubic(x+15, 82, x-15, 82, x, 57), Turquoise.Lighter(0.3), 1, Lapis)
	}
	c.Stroke(reactionPair(paint.From(28, 45).Quad(37, 44, 43, 38)), 3, Ink)
	c.Stroke(reactionPair(paint.From(28, 53).Quad(36, 59, 44, 52)), 4, Ink)
	c.Fill(paint.From(39, 81).Cubic(39, 64, 61, 64, 61, 81).Quad(50, 77, 39, 81), Ink)
}

func reactionBlaze(c *paint.Canvas) {
	for _, x := range []float64{37, 63} {
		c.Inked(paint.Ellipse(x, 55, 7, 6), Ivory, 1.4, Ink)
		c.Fill(paint.Circle(x, 55.5, 3.2), Ink)
	}
	c.Stroke(reactionPair(paint.From(28, 43).Line(45, 51)), 4.5, Ink)
	c.Inked(paint.From(32, 67).Quad(50, 73, 68, 67).Cubic(63, 87, 37, 87, 32, 67), Ivory, 2, Ink)
}
