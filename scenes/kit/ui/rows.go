package ui

import (
	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// News is a line of good news, after a crown.
func (f *Form) News(line string) {
	f.Words = append(f.Words, line)
	const crown = 22
	style := Strong.In(sprites.Gold)
	lines := style.Wrap(line, f.Width-crown-Gap)
	f.Paint(float64(len(lines))*style.Leading(), func(c *graph.Canvas, box geom.Rect) {
		c.Glyph(sprites.Crown, box.CutLeft(crown, Gap).Centre(), 20, sprites.Gold)
		c.Lines(lines, box, style)
	})
}

// Legend says what a mark stands for.
func (f *Form) Legend(colour paint.Colour, glyph sprites.Glyph, words string) {
	const sign = 22
	lines := Body.Wrap(words, f.Width-sign-Gap)
	f.Words = append(f.Words, words)
	f.Paint(float64(len(lines))*Body.Leading(), func(c *graph.Canvas, box geom.Rect) {
		at := box.CutLeft(sign, Gap).At(0.5, 0).Add(geom.V(0, sign/2))
		c.Disc(at, sign/2, colour)
		c.Glyph(glyph, at, sign*0.75, sprites.Night)
		c.Lines(lines, box, Body)
	})
}
