package sprites

import (
	"image"

	"pyramids/sprites/paint"
)

// Eye is the Curse: a glowing Eye of Horus, in a square.
func Eye(width int) *image.RGBA {
	c := iconCanvas(width)
	strokes := eyeStrokes()
	for _, s := range strokes {
		c.Blur(s.Outline(4), 6.5, Violet.Mix(paint.Hex(0x7a2bff), 0.5).Fade(0.8))
	}
	for _, s := range strokes {
		c.Stroke(s, 2.4, paint.Hex(0x3a1080))
	}
	c.Fill(eyeOpening(), paint.Hex(0x220a4c))
	for _, s := range strokes {
		c.Fill(s, paint.Radial(43, 40, 52, White, Violet.Lighter(0.7), Violet.Lighter(0.2)))
	}
	c.Fill(paint.Circle(43, 42, 7.6), paint.Radial(43, 44, 9, White, Violet, paint.Hex(0x6420d0)))
	c.Fill(paint.Circle(43, 42, 3.8), Night)
	c.Fill(paint.Circle(40.4, 39.2, 1.7), White)
	return c.Image
}

func eyeOpening() *paint.Path {
	return paint.From(17, 44).Cubic(30, 31, 48, 30, 72, 43).Cubic(52, 54, 34, 55, 17, 44)
}

func eyeStrokes() []*paint.Path {
	return []*paint.Path{
		// The brow, the upper lid with its long line of kohl, and the lower lid.
		paint.From(12, 30).Cubic(32, 13, 52, 17, 68, 23).Quad(78, 26.5, 89, 24).Line(87, 30).Quad(77, 32, 66, 28).Cubic(48, 22, 32, 19, 12, 30),
		paint.From(10, 46).Cubic(28, 25, 48, 27, 68, 37).Quad(77, 41, 90, 39).Line(88, 45).Quad(76, 46, 68, 43).Cubic(46, 32, 32, 32, 17, 45),
		paint.From(10, 46).Line(17, 43).Cubic(34, 53, 50, 52, 70, 41).Line(75, 44).Cubic(52, 57, 32, 58, 10, 46),
		// The falcon's cheek mark, and the curl.
		paint.From(31, 52).Line(41, 53).Quad(38, 60, 38, 66).Quad(37, 76, 32, 85).Quad(32, 72, 30, 66).Line(25, 62).Quad(31, 59, 31, 52),
		paint.From(43, 54).Cubic(52, 64, 60, 79, 74, 79).Cubic(87, 79, 88, 62, 77, 62).Cubic(70, 62, 69, 71, 76, 71).Outline(4),
		paint.Circle(43, 42, 9),
	}
}
