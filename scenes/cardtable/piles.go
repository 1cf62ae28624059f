package cardtable

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes/graph"
	"pyramids/scenes/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// piles is the places of the stock, the drawn card and the waste, with their labels.
type piles struct {
	*shown
	node *graph.Node
}

func (p *piles) build() {
	p.node.Clear()
	backing := p.node.Add(graph.New(geom.R(0, 0, p.size.X, p.size.Y)))
	backing.Touched = func() { p.selected = solitaire.NoCard }
	for _, at := range []geom.Vec{p.stock, p.drawn, p.waste} {
		p.node.Add(ui.Painted(cardBox(at, p.pile), func(c *graph.Canvas, box geom.Rect) {
			if advised, _ := p.advised(); at == p.stock && advised.Action != solitaire.Remove {
				c.Frame(sprites.Ring, box.Inset(-5, -6).Moved(geom.V(-1, -2)), ui.Good)
				c.Haze(box.Inset(-5, -5), 10, 10, ui.Good.Fade(0.55))
			}
			c.Art(graph.CardSlot, geom.Vec{}, box.W, sprites.White)
			label, count := text.T("Drawn"), ""
			switch at {
			case p.stock:
				label, count = text.T("Stock"), text.Number(p.view.Stock)
				p.paintEmptyStock(c, box)
			case p.waste:
				label, count = text.T("Waste"), text.Number(len(p.view.Waste))
			}
			style := ui.Tiny.Sized(geom.Clamp(box.W*0.13, 12, 15)).In(sprites.Papyrus).At(graph.Centre)
			place := geom.R(box.X-4, box.Bottom()+4, box.W+8, labelSpace-3)
			label = text.Facts(label, count)
			if count != "" && style.Width(label) > place.W { // the count matters more than the name
				label = count
			}
			plate := geom.Around(place.Centre(), geom.V(min(style.Width(label)+place.H, place.W), place.H))
			c.Box(plate, plate.H/2, sprites.Night.Fade(0.75))
			c.Text(label, place, style)
		}))
	}
}

// emptyStock invites a redeal only when there is one to be had.
func (p *piles) emptyStock() (sprites.Glyph, paint.Colour, string) {
	if slices.Contains(p.view.Moves, solitaire.Move{Action: solitaire.Redeal}) {
		return sprites.Restart, sprites.Gold, text.N(p.view.Redeals, "{n} left", "{n} left")
	}
	if p.view.Won {
		return sprites.Check, ui.Good, ""
	}
	return sprites.Close, ui.Dim.Fade(0.6), text.T("Spent")
}

func (p *piles) paintEmptyStock(c *graph.Canvas, box geom.Rect) {
	if p.view.Stock > 0 {
		return
	}
	glyph, colour, words := p.emptyStock()
	c.Glyph(glyph, box.At(0.5, 0.42), box.W*0.5, colour)
	c.Text(words, geom.Around(box.At(0.5, 0.74), geom.V(box.W, 20)), ui.Strong.Sized(max(13, box.W*0.17)).In(colour).At(graph.Centre))
}
