package tileboard

import (
	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/graph"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// arrowBox is beside a falling tile. Where a neighbour or the screen's edge is in the way, it is beneath, which is always empty.
func (ch *choices) arrowBox(cell flaming.Cell, d flaming.Direction) (box geom.Rect, beneath bool) {
	side, tile := geom.Clamp(ch.site.camera.aimTile*0.85, 50, 76), ch.site.camera.box(cell)
	pair := geom.Around(tile.Centre(), geom.V(tile.W+2*side+2*ui.Gap, side))
	beneath = pair.X < ch.field.X || pair.Right() > ch.field.Right()
	for _, s := range ch.site.standing {
		beneath = beneath || s.Cell != cell && s.Cell.Row == cell.Row && ch.site.camera.box(s.Cell).Overlaps(pair)
	}
	if beneath {
		side = geom.Clamp(ch.site.camera.aimTile*0.8, ui.Touch, side)
		drop := geom.V(0, (tile.H+max(tile.H, side))/2)
		pair = geom.Around(tile.Centre().Add(drop), geom.V(side+max(tile.W, side+tightGap), side))
	}
	return square(pair.Within(ch.field).Inset(side/2, 0).At(float64(d+1)/2, 0.5), side), beneath
}

func (ch *choices) arrow(d flaming.Direction) *graph.Node {
	tile, _ := ch.view.Falling()
	move, n := flaming.Move{Fall: d}, graph.Group()
	ch.weigh(n, move)
	n.ID, n.Name, n.Quiet = fallID(d), fallName(d), true
	n.Tap = func() { ch.host.Submit(move) }
	n.Value = func() string { return ch.options[n].words }
	var verdictAt geom.Vec
	n.Tick = func(float64) bool {
		box, beneath := ch.arrowBox(tile.Cell, d)
		n.Place(box)
		n.Alpha, verdictAt = 1, n.Box().At(0.5, 0)
		if beneath {
			verdictAt = n.Box().At(0.5, 1)
		}
		if beneath && ch.previewing != nil && ch.previewing.move == move {
			n.Alpha = 0.6 // the preview's tile is behind it
		}
		return false
	}
	n.Tick(0)
	n.Paint = func(c *graph.Canvas) {
		if ch.advice.Advises(move) {
			ui.PaintHalo(c, n.Box(), hintColour)
		}
		box, glyph := ui.PaintButton(c, n, sprites.GoldButton), sprites.ArrowLeft
		if d == flaming.Right {
			glyph = sprites.ArrowRight
		}
		c.Glyph(glyph, box.Centre(), box.W*0.66, sprites.Ink)
		if o, ok := ch.options[n]; ok {
			paintVerdict(c, verdictAt, 22, o)
		}
	}
	return n
}
