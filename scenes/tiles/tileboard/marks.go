package tileboard

import (
	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

func paintMark(c *graph.Canvas, at geom.Vec, size float64, glyph sprites.Glyph, colour paint.Colour) {
	c.Disc(at, size/2+1.5, sprites.Night.Fade(0.85))
	c.Disc(at, size/2, colour)
	c.Glyph(glyph, at, size*0.72, sprites.Night)
}

var hintColour = sprites.Turquoise.Lighter(0.25)

func paintHint(c *graph.Canvas, box geom.Rect) {
	c.Haze(box, 10, 10, hintColour.Fade(0.5))
	c.Outline(box.Inset(-2, -2), 10, 3.5, hintColour)
}
