package cardtable

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// piles is the places of the stock, the drawn card, the wastes and the cleared cards, with their labels.
type piles struct {
	*shown
	node *graph.Node
}

func (p *piles) build() {
	p.node.Clear()
	backing := p.node.Add(graph.New(geom.R(0, 0, p.size.X, p.size.Y)))
	backing.Touched = func() { p.selected = solitaire.NoCard }
	variant := p.view.Layout
	if variant.Stock != solitaire.NoStock {
		p.node.Add(ui.Painted(cardBox(p.stock, p.pile), p.paintStock))
	}
	if variant.Stock.HasDrawnCard() {
		p.addSlot(p.drawn, p.pile, text.T("Drawn"), nil)
	}
	if p.tray.W > 0 {
		p.node.Add(ui.Painted(p.tray, p.paintTray))
	}
	if p.stockOpen() {
		p.node.Add(ui.Painted(p.rivals, p.paintOpenStock))
	}
	for pile := range p.wastes {
		p.addSlot(p.onWaste(variant, pile, 0), p.pile, text.T("Waste"), func() int { return len(p.view.Wastes[pile]) })
	}
	for place, at := range p.places[:variant.ReservePiles] {
		p.node.Add(ui.Painted(cardBox(at, p.card), func(c *graph.Canvas, box geom.Rect) {
			if p.view.Table[place] == solitaire.NoCard {
				c.Art(graph.CardSlot, geom.Vec{}, box.W, sprites.White.Fade(0.6))
			}
		}))
	}
	p.addSlot(p.cleared, p.clearedCard(), text.T("Cleared"), func() int { return len(p.view.Cleared) })
}

func (p *piles) addSlot(at geom.Vec, width float64, name string, count func() int) {
	p.node.Add(ui.Painted(cardBox(at, width), func(c *graph.Canvas, box geom.Rect) { p.paintSlot(c, box, name, count) }))
}

// paintSlot drops a pile's name where there is no room for it, since its count matters more.
func (p *piles) paintSlot(c *graph.Canvas, box geom.Rect, name string, count func() int) {
	c.Art(graph.CardSlot, geom.Vec{}, box.W, sprites.White)
	style := ui.Tiny.Sized(geom.Clamp(p.card*0.12, 12, 14)).In(sprites.Papyrus)
	room := max(box.W, p.pile) + 12
	if count != nil {
		name = text.Facts(name, text.Number(count()))
		if style.Width(name)+ui.Gap > room {
			name = text.Number(count())
		}
	}
	paintPlate(c, name, box.At(0.5, 1).Add(geom.V(0, labelSpace/2)), style, room)
}

// paintPlate writes a line on a dark plate, so that it can be read over the backdrop.
func paintPlate(c *graph.Canvas, line string, at geom.Vec, style graph.Style, widest float64) {
	height := style.Size * 1.35
	plate := geom.Around(at, geom.V(min(style.Width(line)+height, widest), height))
	c.Box(plate, height/2, sprites.Night.Fade(0.75))
	c.Text(line, plate, style.At(graph.Centre))
}

func (p *piles) paintStock(c *graph.Canvas, box geom.Rect) {
	tone, lit := p.advice.ToneOf(turnsStock)
	if !lit {
		tone, lit = table.Good, p.advised().Action != solitaire.Remove
	}
	if lit {
		c.Frame(sprites.Ring, box.Inset(-5, -6).Moved(geom.V(-1, -2)), tone.Colour())
		c.Haze(box.Inset(-5, -5), 10, 10, tone.Colour().Fade(0.55))
	}
	p.paintSlot(c, box, text.T("Stock"), func() int { return p.view.Stock })
	if p.view.Stock > 0 {
		return
	}
	glyph, colour, words := p.emptyStock()
	c.Glyph(glyph, box.At(0.5, 0.42), box.W*0.5, colour)
	c.Text(words, geom.Around(box.At(0.5, 0.74), geom.V(box.W, 20)), ui.Strong.Sized(max(13, box.W*0.17)).In(colour).At(graph.Centre))
}

// paintStockSign is a layer of its own, as it lies over the stock's cards.
func (p *piles) paintStockSign(c *graph.Canvas) {
	if tone, marked := p.advice.ToneOf(turnsStock); marked {
		tone.PaintSign(c, cardBox(p.stock, p.pile).At(0.5, 0.16), signSize(p.pile))
	}
}

func turnsStock(mark table.Mark) bool {
	move, moves := mark.Move.(solitaire.Move)
	return moves && move.Action != solitaire.Remove
}

// emptyStock says what touching it would do.
func (p *piles) emptyStock() (sprites.Glyph, paint.Colour, string) {
	switch move := p.view.StockMove; {
	case p.view.Won:
		return sprites.Check, ui.Good, ""
	case !slices.Contains(p.view.Moves, move):
		return sprites.Close, ui.Dim.Fade(0.6), text.T("the empty stock|Spent")
	case move.Action == solitaire.Draw:
		return sprites.Next, sprites.Gold, text.T("the empty stock|Pass")
	case p.view.Unlimited:
		return sprites.Restart, sprites.Gold, text.T("the empty stock|Again")
	default:
		return sprites.Restart, sprites.Gold, text.N(p.view.Redeals, "redeals|{n} left", "{n} left")
	}
}
