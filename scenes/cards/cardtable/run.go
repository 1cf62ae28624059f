package cardtable

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// Run is what a table is told of a pyramid that is one of a run.
type Run interface {
	// Chain is how many removals have been made since the last draw.
	Chain() int
	// Earned is the points for the removal that has just been made, and for any rows that it emptied.
	Earned() (removal, rows int)
	// OpenStock is the stock from its top, if it lies face up for this pyramid.
	OpenStock() (stock []solitaire.Card, open bool)
}

// ForRun has the table show a run's chains and points. It comes before the first Layout.
func (t *Table) ForRun(run Run) { t.run = run }

// gain is what a removal earned.
type gain struct {
	chain, removal int
	rows           []int
}

func (s *shown) gainOf(e solitaire.Event) (g gain) {
	if s.run != nil {
		removal, rows := s.run.Earned()
		g = gain{chain: s.run.Chain(), removal: removal}
		if len(e.Rows) > 0 {
			g.rows = []int{rows} // a run gives one sum for them all
		}
		return g
	}
	g.removal = solitaire.RemovalPoints
	for _, row := range e.Rows {
		g.rows = append(g.rows, row.Points)
	}
	return g
}

func (s *shown) stockOpen() (open bool) {
	if s.run != nil {
		_, open = s.run.OpenStock()
	}
	return open
}

func (s *shown) describeOpenStock() string {
	if !s.stockOpen() || s.view.Stock == 0 {
		return ""
	}
	stock, _ := s.run.OpenStock()
	return text.Stated(text.T("Stock, in order"), text.Series(text.Cards(stock)))
}

// paintOpenStock lists the cards to come, like words on a page. Their size stays the same as the stock runs down.
func (s *shown) paintOpenStock(c *graph.Canvas, box geom.Rect) {
	const pad, label, pitch = 6.0, 18.0, 1.08
	stock, _ := s.run.OpenStock()
	if len(stock) == 0 {
		return
	}
	most, room := solitaire.DeckSize-len(s.view.Layout.Places), box.Inset(pad, pad)
	room.CutTop(label, 0)
	columns, width := 1, 0.0
	for across := 1; across <= most; across++ {
		down := math.Ceil(float64(most) / float64(across))
		if fits := math.Floor(min(room.W/float64(across), room.H/down/cardHeight) / pitch); fits > width {
			columns, width = across, fits
		}
	}
	cell, legible := geom.V(width, width*cardHeight).Mul(pitch), width >= 32
	if !legible { // so each is only its rank, which can have all the width
		cell.X = min(room.W/float64(columns), cell.Y*1.2)
	}
	rows := math.Ceil(float64(len(stock)) / float64(columns))
	plate := box.Inset((room.W-cell.X*float64(columns))/2, 0)
	plate.H = label + rows*cell.Y + 2*pad
	c.Frame(sprites.Plate, plate, sprites.White)
	plate = plate.Inset(pad, pad)
	c.Text(text.T("Stock, in order"), plate.CutTop(label-2, 2), ui.Tiny.In(sprites.Gold).At(graph.Centre))
	for i, card := range stock {
		at := plate.At(0, 0).Add(geom.V(cell.X*(float64(i%columns)+0.5), cell.Y*(float64(i/columns)+0.5)))
		face := geom.Around(at, cell.Mul(1/pitch))
		if i == 0 {
			ui.PaintHalo(c, face, sprites.Gold)
		}
		if legible {
			c.Art(graph.Card(card, s.host.Settings.FourColour), at, width, sprites.White)
			continue
		}
		c.Box(face, 3, sprites.Ivory)
		c.Text(text.RankIndex(card.Rank()), face, ui.Strong.Sized(16).In(sprites.Ink).At(graph.Centre))
	}
}
