package ui

import (
	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// PaintLift paints the shadow of a piece that is off the table.
func PaintLift(c *graph.Canvas, p *graph.Piece) {
	if p.Lift > 0 {
		c.Haze(p.Box().Moved(geom.V(5, 12).Mul(p.Lift)), p.Size.X*0.08, 12, sprites.Black.Fade(0.5*p.Lift))
	}
}

// PaintHalo paints a glow behind a piece, or around a place for one.
func PaintHalo(c *graph.Canvas, box geom.Rect, colour paint.Colour) {
	c.Haze(box.Inset(-4, -4), 10, 10, colour.Fade(0.9))
	c.Box(box.Inset(-3, -3), box.W*0.08+3, colour)
}
