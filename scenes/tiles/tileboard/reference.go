package tileboard

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// Reference fills a form with all the tiles, as an onlooker knows them.
func (b *Board) Reference(f *ui.Form) {
	view := b.view
	var onBoard flaming.TileSet
	for p := range view.Board().All {
		onBoard.Add(p.Tile)
	}
	f.Paint(22, func(c *graph.Canvas, box geom.Rect) {
		paintMark(c, box.CutLeft(20, 6).Centre(), 18, sprites.Stack, sprites.Gold)
		c.Text(text.T("On the board"), box.CutLeft(ui.Small.Width(text.T("On the board"))+1, 20), ui.Small)
		paintMark(c, box.CutLeft(20, 6).Centre(), 18, sprites.Close, ui.Danger)
		c.Text(text.T("Out of the game"), box, ui.Small)
	})
	columns := 12
	if f.Width < 520 {
		columns = 4 * max(1, int(f.Width/160))
	}
	rows := (flaming.TileCount + columns - 1) / columns
	area := f.Row((f.Width+tightGap)/float64(columns)*float64(rows) - tightGap)
	for i, t := range flaming.AllTiles() {
		f.Add(referenceTile(area.Cell(i, columns, rows, tightGap), t, onBoard.Has(t), view.Gone().Has(t)))
	}
}

func referenceTile(r geom.Rect, t flaming.Tile, onBoard, gone bool) *graph.Node {
	n := graph.New(r)
	where, glyph, colour := "", sprites.NoGlyph, sprites.Gold
	if onBoard {
		where, glyph = text.T("It is on the board."), sprites.Stack
	} else if gone {
		where, glyph, colour = text.T("It is out of the game."), sprites.Close, ui.Danger
	}
	n.Name, n.Explain = text.Tile(t), func() string { return text.Join(explain(t), where) }
	n.Paint = func(c *graph.Canvas) {
		if where == "" {
			c.Art(graph.Tile(t), geom.Vec{}, r.W, sprites.White)
		} else {
			c.Art(graph.Tile(t), geom.Vec{}, r.W, sprites.White.Darker(0.45))
			paintMark(c, n.Box().At(1, 1).Sub(geom.V(7, 7)), 17, glyph, colour)
		}
		ui.PaintFocus(c, n)
	}
	return n
}
