package cardtable

import (
	"fmt"
	"slices"

	"pyramids/internal/geom"
	"pyramids/rules/solitaire"
	"pyramids/scenes/graph"
	"pyramids/scenes/pages"
	"pyramids/scenes/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// buildFurniture makes what lies under the cards.
func (t *Table) buildFurniture() {
	t.furniture.Clear()
	backing := t.furniture.Add(graph.New(geom.R(0, 0, t.size.X, t.size.Y)))
	backing.Touched = func() { t.selected = solitaire.NoCard }
	for _, at := range []geom.Vec{t.stock, t.drawn, t.waste} {
		t.furniture.Add(ui.Painted(cardBox(at, t.pile), func(c *graph.Canvas, box geom.Rect) {
			if at == t.stock && t.hint != nil && t.hint.Action != solitaire.Remove {
				c.Frame(sprites.Ring, box.Inset(-5, -6).Moved(geom.V(-1, -2)), ui.Good)
				c.Haze(box.Inset(-5, -5), 10, 10, ui.Good.Fade(0.55))
			}
			c.Art(graph.CardSlot, geom.Vec{}, box.W, sprites.White)
			label := "Drawn"
			switch at {
			case t.stock:
				label = fmt.Sprint("Stock · ", t.view.Stock)
				t.paintEmptyStock(c, box)
			case t.waste:
				label = fmt.Sprint("Waste · ", len(t.view.Waste))
			}
			style := ui.Tiny.Sized(geom.Clamp(box.W*0.13, 12, 15)).In(sprites.Papyrus).At(graph.Centre)
			place := geom.R(box.X-4, box.Bottom()+4, box.W+8, labelSpace-3)
			plate := geom.Around(place.Centre(), geom.V(min(style.Width(label)+place.H, place.W), place.H))
			c.Box(plate, plate.H/2, sprites.Night.Fade(0.75))
			c.Text(label, place, style)
		}))
	}
}

// emptyStock invites a redeal only when there is one to be had.
func (t *Table) emptyStock() (sprites.Glyph, paint.Colour, string) {
	if slices.Contains(t.moves, solitaire.Move{Action: solitaire.Redeal}) {
		return sprites.Restart, sprites.Gold, fmt.Sprint(t.view.Redeals, " left")
	}
	return sprites.Close, ui.Dim.Fade(0.6), "Spent"
}

func (t *Table) paintEmptyStock(c *graph.Canvas, box geom.Rect) {
	if t.view.Stock > 0 {
		return
	}
	glyph, colour, text := t.emptyStock()
	c.Glyph(glyph, box.At(0.5, 0.42), box.W*0.5, colour)
	c.Text(text, geom.Around(box.At(0.5, 0.74), geom.V(box.W, 20)), ui.Strong.Sized(max(13, box.W*0.17)).In(colour).At(graph.Centre))
}

func (t *Table) stockHandle() *graph.Node {
	n := graph.New(cardBox(t.stock, t.pile))
	n.Name, n.Value, n.Tap, n.Quiet = stockName, t.describeStock, t.turnStock, true
	n.Paint = func(c *graph.Canvas) { ui.PaintFocus(c, n) }
	return n
}

func (t *Table) toolbar() []ui.Button {
	menu := ui.Button{Label: "Menu", Glyph: sprites.Menu, Do: t.pause}
	if t.replay != nil {
		return t.replay.Buttons(t.Stage, false)
	}
	if t.lesson != nil {
		return []ui.Button{menu, {Label: "Rules", Glyph: sprites.Book, Do: pages.Opens(t.Stage, pages.SolitaireRules)}, pages.MuteButton(t.Stage)}
	}
	return []ui.Button{
		menu,
		{Label: "Undo", Glyph: sprites.Undo, Do: t.undo, Off: t.atStart},
		{Label: "Redo", Glyph: sprites.Redo, Do: t.redo, Off: func() bool { return len(t.game.Undone()) == 0 }},
		{Label: "Hint", Glyph: sprites.Hint, Do: t.askHint, Off: t.won},
		{Label: "Restart", Glyph: sprites.Restart, Do: t.restart, Off: t.atStart},
		{Label: "New", Name: "New deal", Glyph: sprites.Shuffle, Do: t.askNewDeal},
		pages.MuteButton(t.Stage),
	}
}

func (t *Table) buildControls() {
	t.controls.Clear()
	tools := t.toolbar()
	const widest, tallest = 140, 64 // so that a few buttons do not grow to fill the room of many
	count := float64(len(tools))
	columns, size := len(tools), geom.V(min(t.tools.W, count*widest), t.tools.H)
	if t.sideways {
		columns, size = 1, geom.V(t.tools.W, min(t.tools.H, count*tallest))
	}
	t.controls.Add(ui.Buttons(geom.Around(t.tools.Centre(), size), columns, 5, tools...))
	t.controls.Add(ui.Painted(t.status, t.paintStatus)).Name = statusName
}

func (t *Table) atStart() bool { return len(t.game.Played()) == 0 }
