package cardtable

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
)

// Sketch is a small, still picture of a position.
type Sketch struct {
	View       solitaire.View
	FourColour bool
}

// Node draws the sketch as large as fits a rectangle.
func (s Sketch) Node(r geom.Rect) *graph.Node {
	n := graph.New(r)
	spread := fit(draft{Layout: s.View.Layout}, n.Box(), 3, false)
	n.Paint = func(c *graph.Canvas) {
		s.paintTable(c, spread)
		s.paintPiles(c, spread)
	}
	return n
}

func (s Sketch) paintTable(c *graph.Canvas, at spread) {
	for place, card := range s.View.Table {
		if s.View.IsFaceDown(place) {
			c.Art(graph.CardBack, at.places[place], at.card, sprites.White)
		}
		s.paintCard(c, card, at.places[place], at.card)
	}
}

// paintGap shows on a dark panel, where the table's own slots would not.
func paintGap(c *graph.Canvas, at geom.Vec, width float64) {
	c.Box(cardBox(at, width), width*0.08, sprites.Indigo)
	c.Outline(cardBox(at, width), width*0.08, 1, sprites.Gold.Fade(0.4))
}

func (s Sketch) paintPiles(c *graph.Canvas, at spread) {
	if s.View.Layout.Stock == solitaire.NoStock {
		return
	}
	paintGap(c, at.stock, at.pile)
	if s.View.Stock > 0 {
		c.Art(graph.CardBack, at.stock, at.pile, sprites.White)
	}
	if s.View.Layout.Stock.HasDrawnCard() {
		paintGap(c, at.drawn, at.pile)
		s.paintCard(c, s.View.Drawn, at.drawn, at.pile)
	}
	for pile, waste := range s.View.Wastes {
		paintGap(c, at.onWaste(s.View.Layout, pile, 0), at.pile)
		for over := min(2, len(waste)-1); over >= 0; over-- {
			s.paintCard(c, waste[len(waste)-1-over], at.onWaste(s.View.Layout, pile, over), at.pile)
		}
	}
}

func (s Sketch) paintCard(c *graph.Canvas, card solitaire.Card, at geom.Vec, width float64) {
	if card == solitaire.NoCard {
		return
	}
	tint := sprites.White
	if !slices.Contains(s.View.Playable, card) {
		tint = coveredTint
	}
	c.Art(graph.Card(card, s.FourColour), at, width, tint)
}
