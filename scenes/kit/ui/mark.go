package ui

import (
	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// Mark is a disc that says something of a piece. It bears a glyph or a letter, so that its colour is never all.
type Mark struct {
	Glyph   sprites.Glyph
	Letter  string
	Square  bool
	Colour  paint.Colour
	Meaning string
}

// GoalMark is on the pieces that a level's goal is about.
var GoalMark = Mark{Glyph: sprites.Star, Colour: sprites.Gold}

// Paint paints the mark around a point.
func (m Mark) Paint(c *graph.Canvas, at geom.Vec, size float64) {
	if box := geom.Around(at, geom.V(size, size)); m.Square {
		c.Box(box.Inset(-1.5, -1.5), 3, sprites.Night.Fade(0.85))
		c.Box(box, 2, m.Colour)
	} else {
		c.Disc(at, size/2+1.5, sprites.Night.Fade(0.85))
		c.Disc(at, size/2, m.Colour)
	}
	if m.Letter != "" {
		c.Text(m.Letter, geom.Around(at, geom.V(size, size)), Strong.Sized(size*0.72).In(sprites.Night).At(graph.Centre))
	} else {
		c.Glyph(m.Glyph, at, size*0.72, sprites.Night)
	}
}

// MarkLegend adds what some marks mean, in as many lines as that takes.
func (f *Form) MarkLegend(marks ...Mark) {
	const height, disc, gap = 20.0, 18.0, 5.0
	var line geom.Rect
	for _, m := range marks {
		width := min(disc+gap+Small.Width(m.Meaning)+1, f.Width)
		if width > line.W {
			line = f.Row(height)
			f.Height -= Gap / 2
		}
		f.Add(Painted(line.CutLeft(width, 12), func(c *graph.Canvas, box geom.Rect) {
			m.Paint(c, box.CutLeft(disc, gap).Centre(), disc)
			c.Text(m.Meaning, box, Small)
		}))
	}
	f.Height += Gap
}
