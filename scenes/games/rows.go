package games

import (
	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

func newsRow(f *ui.Form, line string) {
	f.Words = append(f.Words, line)
	const crown = 22
	style := ui.Strong.In(sprites.Gold)
	lines := style.Wrap(line, f.Width-crown-ui.Gap)
	f.Paint(float64(len(lines))*style.Leading(), func(c *graph.Canvas, box geom.Rect) {
		c.Glyph(sprites.Crown, box.CutLeft(crown, ui.Gap).Centre(), 20, sprites.Gold)
		c.Lines(lines, box, style)
	})
}

// markRow is a mark's legend.
func markRow(f *ui.Form, colour paint.Colour, glyph sprites.Glyph, words string) {
	const sign = 22
	lines := ui.Body.Wrap(words, f.Width-sign-ui.Gap)
	f.Words = append(f.Words, words)
	f.Paint(float64(len(lines))*ui.Body.Leading(), func(c *graph.Canvas, box geom.Rect) {
		at := box.CutLeft(sign, ui.Gap).At(0.5, 0).Add(geom.V(0, sign/2))
		c.Disc(at, sign/2, colour)
		c.Glyph(glyph, at, sign*0.75, sprites.Night)
		c.Lines(lines, box, ui.Body)
	})
}
