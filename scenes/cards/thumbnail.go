package cards

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/cards/cardtable"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

var stockCaptions = map[solitaire.StockKind]string{
	solitaire.Single:    text.Later("stock|One at a time"),
	solitaire.OpenStock: text.Later("stock|Turns by itself"),
	solitaire.Threes:    text.Later("stock|Three at a time"),
	solitaire.Spread:    text.Later("stock|Three wastes"),
	solitaire.NoStock:   text.Later("stock|No stock"),
}

// addThumbnail shows a variant's table, and beside it a large stock, as that is all that sets four of them apart.
func addThumbnail(stage *scenes.Stage, n *graph.Node, variant solitaire.Variant, r geom.Rect) {
	view := solitaire.Start(solitaire.Shuffle(1), variant.Options()).View(0)
	kind, tableAlone := view.Layout.Stock, *view.Layout
	tableAlone.Stock = solitaire.NoStock
	view.Layout = &tableAlone
	caption, chosen := text.T(stockCaptions[kind]), n.Value
	n.Value = func() string {
		if chosen == nil {
			return caption
		}
		return text.Series([]string{chosen(), caption})
	}
	n.Add(ui.Label(r.CutBottom(15, 2), caption, ui.Tiny.In(sprites.Turquoise).At(graph.Centre)))
	if kind != solitaire.NoStock {
		n.Add(ui.Painted(r.CutRight(r.W*0.45, 2), func(c *graph.Canvas, box geom.Rect) { paintStock(c, kind, box, stage.Settings.FourColour) }))
	}
	n.Add(cardtable.Sketch{View: view, FourColour: stage.Settings.FourColour}.Node(r))
}

// paintStock shows what one draw does.
func paintStock(c *graph.Canvas, kind solitaire.StockKind, box geom.Rect, fourColour bool) {
	unit := math.Floor(min(box.W/3.4, box.H/2.9))
	at := func(x, y float64) geom.Vec { return box.Centre().Add(geom.V(x, y).Mul(unit)) }
	back := func(x, y, width float64) { c.Art(graph.CardBack, at(x, y), width*unit, sprites.White) }
	face := func(i int, x, y, width float64) {
		card := solitaire.NewCard(solitaire.Rank(8-i), solitaire.Suit(i+1))
		c.Art(graph.Card(card, fourColour), at(x, y), width*unit, sprites.White)
	}
	switch kind {
	case solitaire.Single:
		back(-1.05, 0, 1.25)
		c.Glyph(sprites.Next, at(0, 0), unit*0.8, sprites.Gold)
		face(0, 1.05, 0, 1.25)
	case solitaire.OpenStock:
		back(-0.8, 0.2, 1.5)
		face(0, -0.55, -0.1, 1.5)
		c.Glyph(sprites.Restart, at(0.95, 0), unit*1.2, sprites.Gold)
	case solitaire.Threes:
		back(-1.1, 0, 1.15)
		for i := range 3 {
			face(i, 0.2+0.45*float64(i), 0, 1.15)
		}
	case solitaire.Spread:
		back(0, -0.75, 1)
		for i := range 3 {
			face(i, 1.12*float64(i-1), 0.75, 1)
		}
	case solitaire.NoStock:
	}
}
