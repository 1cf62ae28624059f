package company

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// Place is where a player finished. The winner's Rank is 0.
type Place struct {
	Player     rules.Player
	Seat, Rank int
	// Detail is a few words for the step, and Spoken a sentence. Where there is no room, Sign and Figure stand for them.
	Detail, Spoken string
	Sign           sprites.Glyph
	Figure         int
}

// leftToRight stands the winner in the middle, and the others to either side.
func leftToRight(places []Place) (arranged []Place) {
	for i, p := range places {
		if i%2 == 1 {
			arranged = slices.Insert(arranged, 0, p)
		} else {
			arranged = append(arranged, p)
		}
	}
	return arranged
}

// Podium adds the places to a page.
func Podium(f *ui.Form, places []Place, height float64) {
	for _, p := range places {
		f.Words = append(f.Words, p.Spoken)
	}
	arranged := leftToRight(places)
	f.Paint(height, func(c *graph.Canvas, box geom.Rect) {
		box = box.Inset(max(0, box.W-130*float64(len(places)))/2, 0)
		for i, p := range arranged {
			paintStep(c, box.Cell(i, len(arranged), 1, 3), p)
		}
	})
}

func paintStep(c *graph.Canvas, box geom.Rect, p Place) {
	narrow := box.W < 66 // signs then stand for the words
	face, mood := min(box.W-4, box.H*0.4), sprites.Calm
	stone := sprites.Sandstone.Lighter(0.3).Darker(0.04 * float64(min(p.Rank, 3)))
	if p.Rank == 0 {
		face, mood, stone = min(box.W, box.H*0.48), sprites.Triumphant, sprites.Gold
	}
	step := box.CutBottom(max(42, box.H*(0.4-0.07*float64(p.Rank))), 1)
	c.Box(step, 5, stone.Darker(0.2))
	c.Box(geom.R(step.X, step.Y, step.W, 6), 3, stone.Lighter(0.2))
	step = step.Inset(2, step.H/2-17).Moved(geom.V(0, 2))
	c.Text(text.Number(p.Rank+1), step.CutTop(19, 0), ui.Heading.Sized(20).In(sprites.Ink).At(graph.Centre))
	switch style := ui.Tiny.In(sprites.Ink).At(graph.Centre); {
	case !narrow:
		c.Text(p.Detail, step, style)
	case p.Rank == 0:
		c.Glyph(sprites.Crown, step.Centre(), 15, sprites.Ink)
	default:
		step = step.Inset((step.W-15-style.Width(text.Number(p.Figure)))/2-1, 0)
		c.Glyph(p.Sign, step.CutLeft(13, 2).Centre(), 12, sprites.Ink)
		c.Text(text.Number(p.Figure), step, style)
	}
	c.Text(p.Player.Name, box.CutBottom(20, 0), ui.Strong.Sized(15).In(award.ColourOf(p.Player)).At(graph.Centre))
	at := box.CutBottom(face, 0).Centre()
	if p.Rank == 0 {
		c.Light(at, face*2.4, sprites.Gold.Fade(0.4))
	}
	award.PaintFace(c, p.Player, mood, at, face)
}
