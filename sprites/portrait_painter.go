package sprites

import (
	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// portraitPainter is the court painter with a sitter, a mood and a pose.
type portraitPainter struct {
	courtPainter
	sitterLook
	mood Mood
}

func newPortraitPainter(c *paint.Canvas, look sitterLook, mood Mood) portraitPainter {
	return portraitPainter{courtPainter{boldCanvas{c}, look.dress}, look, mood}
}

// boldCanvas thickens ink lines, so that they last on a small medallion.
type boldCanvas struct{ *paint.Canvas }

func (c boldCanvas) Stroke(line *paint.Path, width float64, b paint.Brush) {
	if colour, solid := b.(paint.Colour); solid && colour == Ink {
		width += min(0.18*c.Pixel(), 0.5)
	}
	c.Canvas.Stroke(line, width, b)
}

// posedSurface moves every shape that is drawn on it. Brushes stay where they are.
type posedSurface struct {
	under courtSurface
	place func(geom.Vec) geom.Vec
}

func (s posedSurface) Fill(shape *paint.Path, b paint.Brush) { s.under.Fill(shape.Map(s.place), b) }

func (s posedSurface) Stroke(line *paint.Path, width float64, b paint.Brush) {
	s.under.Stroke(line.Map(s.place), width, b)
}

func (s posedSurface) Inside(shape *paint.Path, drawing func()) {
	s.under.Inside(shape.Map(s.place), drawing)
}

// posed turns and zooms the drawing about one point, and carries that point to another.
func (p portraitPainter) posed(from, to geom.Vec, angle, zoom float64) portraitPainter {
	across := geom.Polar(zoom, angle)
	down := geom.V(-across.Y, across.X)
	p.courtSurface = posedSurface{p.courtSurface, func(v geom.Vec) geom.Vec {
		return to.Add(across.Mul(v.X - from.X)).Add(down.Mul(v.Y - from.Y))
	}}
	return p
}

// at puts the origin at x, y.
func (p portraitPainter) at(x, y, angle, zoom float64) portraitPainter {
	return p.posed(geom.Vec{}, geom.V(x, y), angle, zoom)
}

// figure paints the sitter from back to front.
func (p portraitPainter) figure() {
	pose := moodPoses[p.mood]
	head := p.posed(geom.V(50, 54), geom.V(50, 54).Add(pose.lean), pose.tilt, 1+p.skull)
	p.wear(p.clothes)
	head.face()
	head.wear(p.beard)
	head.mouth()
	head.wear(p.hair)
	head.eye()
	head.eyebrow()
	switch {
	case p.mood == Thinking:
		head.handAtChin()
	case p.prop != nil:
		p.at(pose.hand.X, pose.hand.Y, pose.swing, 0.94).wear(p.prop)
	case p.mood == Triumphant:
		p.raisedFist()
	}
}

func (p portraitPainter) wear(part func(portraitPainter)) {
	if part != nil {
		part(p)
	}
}

// body is where the court's shoulders sit under a portrait's shorter neck.
func (p portraitPainter) body() portraitPainter {
	return p.posed(geom.V(49, 68), geom.V(50, 62), 0, 0.86)
}

func (p portraitPainter) throat() {
	back, front := 42.5-p.neck, 56.5+p.neck
	neck := paint.From(back-1, 48).Quad(back+1.5, 60, back-1.5, 68.5).Cubic(45, 75.5, 55, 75.5, front+2, 68.5).Quad(front-1, 64, front, 54).Close()
	p.inked(neck, paint.Linear(54, 62, 48, 74, p.skin.Darker(0.3), p.skin.Darker(0.1), p.skin.Darker(0.04)))
}

// collar is a robe under rows of beads.
func (p portraitPainter) collar(breadth float64, robe paint.Colour, rows ...paint.Colour) {
	p.body().shoulders(breadth, robe, rows...)
	p.throat()
}

// portraitSheen lights hair or cloth from above the brow.
func portraitSheen(colour, light paint.Colour) paint.Shader {
	return paint.Radial(54, 17, 30, colour.Mix(light, 0.4), colour.Mix(light, 0.1), colour)
}
