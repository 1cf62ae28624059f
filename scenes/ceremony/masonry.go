package ceremony

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// paintStep stands a player on their step. A winner's crown has come so much of its way down.
func paintStep(c *graph.Canvas, box geom.Rect, p Place, crowned float64) {
	unit := min(box.H/14, box.W/5.5) // about a line of text
	rank := ui.Display.Sized(max(17, unit*1.45)).In(sprites.Ink).At(graph.Centre)
	detail := ui.Strong.Sized(max(12, unit*0.7)).In(sprites.Ink).At(graph.Centre)
	name := detail.Sized(max(14, unit*1.05)).In(award.ColourOf(p.Player).Lighter(0.2)).Shadowed()
	face, mood := min(box.W*0.74, box.H*0.28), sprites.Calm
	stone := sprites.Sandstone.Lighter(0.3).Darker(0.04 * float64(p.Rank))
	if p.Rank == 0 {
		face, mood, stone = min(box.W*0.98, box.H*0.36), sprites.Triumphant, sprites.Gold
	}
	plaqueHeight := rank.Size + detail.Size*1.5 + unit*0.3
	height := plaqueHeight + unit*(1+0.7*float64(max(0, 2-p.Rank)))
	tall := box.H > 240
	if tall {
		height = box.H * max(0.34, 0.46-0.05*float64(p.Rank))
	}
	step := box.CutBottom(height, unit*0.15)
	paintMasonry(c, step, max(12, unit*0.9), stone)
	step.CutTop(unit*0.6, 0)
	plaque := step.CutTop(plaqueHeight, 0).Inset(max(3, step.W/2-max(50, unit*2.5)), 0)
	c.Frame(sprites.Scroll, plaque, sprites.White)
	plaque = plaque.Inset(5, unit*0.2)
	c.Text(text.Number(p.Rank+1), plaque.CutTop(rank.Size, 0), rank)
	c.Text(p.Detail, plaque, detail)
	if side := max(16, unit); p.Wins != "" && tall {
		paintWins(c, geom.Around(step.CutTop(side*1.3, 0).Centre(), geom.V(side*2.6, side)), p.Wins)
	}
	nameHeight := name.Size * 1.25
	if name.Least().Width(p.Player.Name) > box.W {
		nameHeight = max(nameHeight*1.4, graph.Smallest()*2.3)
	}
	c.Text(p.Player.Name, box.CutBottom(nameHeight, 0), name)
	face = max(20, min(face, box.H*0.8))
	at := box.CutBottom(face, 0).Centre()
	if p.Rank == 0 {
		c.Light(at, face*2.8, sprites.Gold.Fade(0.5*crowned))
	}
	award.PaintFace(c, p.Player, mood, at, face)
	if p.Rank == 0 && crowned > 0 {
		brow := at.Sub(geom.V(0, face*(0.56+0.6*(1-tween.In(crowned)))))
		c.Glyph(sprites.Crown, brow.Add(geom.V(0, face*0.02)), face*0.56, sprites.Night.Fade(0.7*crowned))
		c.Glyph(sprites.Crown, brow, face*0.5, sprites.Gold.Fade(crowned))
	}
}

func paintWins(c *graph.Canvas, tag geom.Rect, wins string) {
	c.Box(tag, tag.H/2, sprites.Night)
	tag = tag.Inset(tag.H*0.35, 0)
	c.Glyph(sprites.Crown, tag.CutLeft(tag.H*0.8, 0).Centre(), tag.H*0.8, sprites.Gold)
	c.Text(wins, tag, ui.Strong.Sized(tag.H*0.8).In(sprites.Gold).At(graph.Centre))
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
