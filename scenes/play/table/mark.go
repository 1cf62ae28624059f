package table

import (
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// Mark lights things on a table in one tone. Whatever is not on show is passed over, and of two marks on a piece the first counts.
type Mark struct {
	Tone Tone
	// Move lights its cards or the stock, or shows its tile both in the hand and where it would land.
	Move  match.Move
	Cards []solitaire.Card
	Tiles []flaming.Tile
	Cells []flaming.Cell
}

// Tone is what a mark says of a piece. Each has a sign as well as a colour.
type Tone uint8

const (
	Notable Tone = iota
	Bad
	Good
)

// Colour is that of the halo.
func (t Tone) Colour() paint.Colour {
	return [...]paint.Colour{Notable: sprites.Gold, Bad: ui.Danger, Good: ui.Good}[t]
}

// PaintSign paints a star, a cross or a tick on a disc.
func (t Tone) PaintSign(c *graph.Canvas, at geom.Vec, size float64) {
	c.Disc(at, size/2+1.5, sprites.Night.Fade(0.85))
	c.Disc(at, size/2, t.Colour())
	c.Glyph([...]sprites.Glyph{Notable: sprites.Star, Bad: sprites.Close, Good: sprites.Check}[t], at, size*0.72, sprites.Night)
}

// ToneOf is the tone of the first mark that lights something.
func (a Advice) ToneOf(lights func(Mark) bool) (Tone, bool) {
	for _, mark := range a.Marks {
		if lights(mark) {
			return mark.Tone, true
		}
	}
	return Notable, false
}
