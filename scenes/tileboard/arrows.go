package tileboard

import (
	"fmt"

	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/graph"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

func fallName(d flaming.Direction) string { return fmt.Sprint("Fall ", d) }

// arrowBox is beside a falling tile. Where a neighbour or the screen's edge is in the way, it is beneath, which is always empty.
func (b *Board) arrowBox(cell flaming.Cell, d flaming.Direction) (box geom.Rect, beneath bool) {
	side, tile := geom.Clamp(b.camera.aimTile*0.85, 50, 76), b.camera.box(cell)
	pair := geom.Around(tile.Centre(), geom.V(tile.W+2*side+2*ui.Gap, side))
	beneath = pair.X < b.field.X || pair.Right() > b.field.Right()
	for _, s := range b.standing {
		beneath = beneath || s.Cell != cell && s.Cell.Row == cell.Row && b.camera.box(s.Cell).Overlaps(pair)
	}
	if beneath {
		side = geom.Clamp(b.camera.aimTile*0.8, ui.Touch, side)
		drop := geom.V(0, (tile.H+max(tile.H, side))/2)
		pair = geom.Around(tile.Centre().Add(drop), geom.V(side+max(tile.W, side+tightGap), side))
	}
	return square(pair.Within(b.field).Inset(side/2, 0).At(float64(d+1)/2, 0.5), side), beneath
}

func (b *Board) arrow(d flaming.Direction) *graph.Node {
	tile, _ := b.view.Falling()
	move, n := flaming.Move{Fall: d}, graph.Group()
	b.weigh(n, move)
	n.Name, n.Quiet, n.Tap = fallName(d), true, func() { b.play(move) }
	n.Value = func() string { return b.options[n].words }
	var verdictAt geom.Vec
	n.Tick = func(float64) bool {
		box, beneath := b.arrowBox(tile.Cell, d)
		n.Place(box)
		if n.Alpha, verdictAt = 1, n.Box().At(0.5, 0); beneath {
			verdictAt = n.Box().At(0.5, 1)
		}
		if beneath && b.previewing != nil && b.previewing.move == move {
			n.Alpha = 0.6 // the preview's tile is behind it
		}
		return false
	}
	n.Tick(0)
	n.Paint = func(c *graph.Canvas) {
		if b.advises(move) {
			ui.PaintHalo(c, n.Box(), hintColour)
		}
		box, glyph := ui.PaintButton(c, n, sprites.GoldButton), sprites.ArrowLeft
		if d == flaming.Right {
			glyph = sprites.ArrowRight
		}
		c.Glyph(glyph, box.Centre(), box.W*0.66, sprites.Ink)
		if o, ok := b.options[n]; ok {
			b.paintVerdict(c, verdictAt, 22, o)
		}
	}
	return n
}
