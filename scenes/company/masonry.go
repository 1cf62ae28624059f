package company

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// GrandPodium fills an area with the places, for a room to see.
func GrandPodium(area geom.Rect, places []Place) *graph.Node {
	arranged := leftToRight(places)
	return ui.Painted(area, func(c *graph.Canvas, box geom.Rect) {
		box = box.Inset(max(0, (box.W-box.H*0.55*float64(len(places)))/2), 0)
		for i, p := range arranged {
			paintGrandStep(c, box.Cell(i, len(arranged), 1, 6), p, "")
		}
	})
}

// paintGrandStep shows the wins of a series, if it is given any.
func paintGrandStep(c *graph.Canvas, box geom.Rect, p Place, wins string) {
	unit := min(box.H/14, box.W/5.5) // about a line of text
	face, mood := min(box.W*0.74, box.H*0.28), sprites.Calm
	stone := sprites.Sandstone.Lighter(0.3).Darker(0.04 * float64(p.Rank))
	if p.Rank == 0 {
		face, mood, stone = min(box.W*0.98, box.H*0.36), sprites.Triumphant, sprites.Gold
	}
	height := box.H * max(0.34, 0.54-0.06*float64(p.Rank))
	step := box.CutBottom(height, unit*0.15)
	paintMasonry(c, step, unit*0.9, stone)
	step.CutTop(unit*0.6, 0)
	plaque := step.CutTop(unit*2.7, 0).Inset(max(unit*0.4, step.W/2-unit*2.5), 0)
	c.Frame(sprites.Scroll, plaque, sprites.White)
	ink := ui.Strong.In(sprites.Ink).At(graph.Centre)
	plaque = plaque.Inset(ui.Gap, unit*0.2)
	c.Text(text.Number(p.Rank+1), plaque.CutTop(unit*1.3, 0), ui.Display.Sized(unit*1.45).In(sprites.Ink).At(graph.Centre))
	c.Text(p.Detail, plaque, ink.Sized(unit*0.7))
	if wins != "" {
		tag := geom.Around(step.CutTop(unit*1.3, 0).Centre(), geom.V(unit*2.6, unit))
		c.Box(tag, unit/2, sprites.Night)
		tag = tag.Inset(unit*0.35, 0)
		c.Glyph(sprites.Crown, tag.CutLeft(unit*0.8, 0).Centre(), unit*0.8, sprites.Gold)
		c.Text(wins, tag, ink.Sized(unit*0.8).In(sprites.Gold))
	}
	c.Text(p.Player.Name, box.CutBottom(unit*1.3, 0), ink.Sized(unit*1.05).In(award.ColourOf(p.Player).Lighter(0.2)).Shadowed())
	at := box.CutBottom(face, 0).Centre()
	if p.Rank == 0 {
		c.Light(at, face*2.8, sprites.Gold.Fade(0.5))
	}
	award.PaintFace(c, p.Player, mood, at, face)
}

// paintMasonry builds a step of staggered blocks, under a lighter cap.
func paintMasonry(c *graph.Canvas, step geom.Rect, course float64, stone paint.Colour) {
	const blocks = 3
	wall := step.Inset(4, 0)
	c.Box(wall, 4, stone.Darker(0.5))
	for row := 0; float64(row)*course < wall.H-4; row++ {
		for i := range blocks + row%2 {
			along := float64(i) - float64(row%2)/2
			left, right := wall.At(max(0, along/blocks), 0), wall.At(min(1, (along+1)/blocks), 0)
			block := geom.R(left.X, wall.Y+float64(row)*course, right.X-left.X, min(course, wall.H-float64(row)*course)).Inset(1, 1)
			shade := stone.Darker(0.12 + 0.14*paint.Hash(i, row) + 0.025*float64(row))
			c.Box(block, 3, shade)
			c.Box(block.CutTop(3, 0), 2, shade.Lighter(0.2))
		}
	}
	top := step.CutTop(course*0.42, 0)
	c.Box(top.Moved(geom.V(0, 4)), 5, stone.Darker(0.55))
	c.Box(top, 5, stone.Lighter(0.2))
}
