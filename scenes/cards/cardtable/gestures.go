package cardtable

import (
	"math"
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
)

// gestures turns taps and drags into moves. They go to handles, which are already
// where the cards will land, so that a fast player never waits for a flight.
type gestures struct {
	*shown
	deck    *deck
	handles *graph.Node
	// selectedBeforeLift lets a tap that slid a little still finish a pair.
	selectedBeforeLift solitaire.Card
}

const stockID graph.ID = "stock"

func (g *gestures) build() {
	if focus := g.host.Focused(); focus != nil && focus.Parent() == g.handles {
		defer g.refocus(focus)
	}
	g.handles.Clear()
	for _, k := range g.deck.cards[1:] {
		k.handle = nil
	}
	variant := g.view.Layout
	if variant.Stock != solitaire.NoStock {
		g.addStock()
	}
	g.addCard(g.view.Drawn, cardBox(g.drawn, g.pile), text.T("drawn"))
	for pile, waste := range g.view.Wastes {
		g.addCard(top(waste), cardBox(g.onWaste(variant, pile, 0), g.pile), wasteName(g.view, pile))
	}
	for place, c := range g.view.Table {
		box := cardBox(g.places[place], g.card)
		g.addCard(c, box, placeName(variant, place))
		if g.view.IsFaceDown(place) {
			back := g.addHandle("face down", "", box)
			back.Tap = func() { g.host.Note.Refuse(text.CardObjection(solitaire.Objection{Reason: solitaire.CardFaceDown})) }
		}
	}
}

// focusFirst starts the keyboard on the stock, or where there is none, on a card.
func (g *gestures) focusFirst() {
	g.refocus(graph.New(cardBox(g.bounds.At(0.5, 1), g.card)))
	if stock := g.handles.WithID(stockID); stock != nil {
		g.host.Focus(stock)
	}
}

// refocus keeps the keyboard among the cards when its own has gone, rather than let it fall on a button.
func (g *gestures) refocus(old *graph.Node) {
	var playable []*graph.Node
	for n := range g.handles.Visible {
		if n.Name != "" && !n.NoFocus {
			playable = append(playable, n)
		}
	}
	g.host.Focus(graph.Nearest(playable, old.Pos, math.Inf(1)))
}

func (g *gestures) addHandle(id graph.ID, name string, box geom.Rect) *graph.Node {
	n := g.handles.Add(graph.New(box))
	n.ID, n.Name, n.Quiet = id, name, true
	n.Paint = func(c *graph.Canvas) { ui.PaintFocus(c, n) }
	return n
}

func (g *gestures) addStock() {
	n := g.addHandle(stockID, text.T("Stock"), cardBox(g.stock, g.pile))
	n.Value = func() string { return describeStock(g.view) }
	n.Tap = g.turnStock
	n.Drag = &graph.Drag{Lift: func() bool {
		g.turnStock()
		return false // the card flies to its place by itself
	}}
}

func (g *gestures) addCard(c solitaire.Card, box geom.Rect, where string) {
	if c == solitaire.NoCard {
		return
	}
	n := g.addHandle(graph.ID(c.String()), text.Card(c), box)
	g.deck.cards[c].handle = n
	n.NoFocus = !g.playable(c)
	n.Value = func() string {
		if g.selected == c {
			return text.Series([]string{where, text.T("selected")})
		}
		if g.host.Settings.Partners && slices.Contains(g.partners(g.selected), c) {
			return text.Series([]string{where, text.T("makes 13")})
		}
		return where
	}
	n.Tap = func() { g.tap(c) }
	n.Drag = &graph.Drag{
		Piece: g.deck.cards[c].Piece,
		Lift: func() bool {
			g.selectedBeforeLift = g.selected
			return g.choose(c)
		},
		Snap: func(at geom.Vec) *graph.Node {
			var targets []*graph.Node
			for _, partner := range g.partners(c) {
				targets = append(targets, g.deck.cards[partner].handle)
			}
			return graph.Nearest(targets, at, box.W*0.72)
		},
		Drop: func(target *graph.Node, at geom.Vec) { g.drop(c, target, at) },
	}
}

// cardAt is the card whose handle a node is.
func (g *gestures) cardAt(n *graph.Node) solitaire.Card {
	if n == nil {
		return solitaire.NoCard
	}
	return solitaire.Card(1 + slices.IndexFunc(g.deck.cards[1:], func(k *card) bool { return k.handle == n }))
}

// GoesAlone reports whether a node is a card that one tap removes with no partner.
func (t *Table) GoesAlone(n *graph.Node) bool {
	return t.gestures.legal(solitaire.Take(t.gestures.cardAt(n), solitaire.NoCard))
}

// playable takes in a covered card that the cover rule lets pair.
func (g *gestures) playable(c solitaire.Card) bool {
	return slices.Contains(g.view.Playable, c) || len(g.partners(c)) > 0
}

func (g *gestures) legal(m solitaire.Move) bool { return slices.Contains(g.view.Moves, m) }

func (g *gestures) submit(m solitaire.Move) bool {
	g.selected = solitaire.NoCard
	return g.host.Submit(m)
}

func (g *gestures) turnStock() { g.submit(g.view.StockMove) }

// choose selects a card. For one that cannot be played, it has the rules say why.
func (g *gestures) choose(c solitaire.Card) bool {
	if !g.playable(c) {
		return g.submit(solitaire.Take(c, solitaire.NoCard))
	}
	g.host.Touched()
	g.selected = c
	g.host.Play(audio.Select)
	return true
}

func (g *gestures) tap(c solitaire.Card) {
	alone, first, partners := solitaire.Take(c, solitaire.NoCard), g.selected, g.partners(c)
	switch {
	case g.legal(alone):
		g.submit(alone)
	case first == c:
		g.selected = solitaire.NoCard
		g.host.Play(audio.Slide)
	case g.host.Settings.OneTap && len(partners) == 1:
		g.submit(solitaire.Take(c, partners[0]))
	case first == solitaire.NoCard:
		g.choose(c)
	case !g.submit(solitaire.Take(first, c)) && g.playable(c):
		g.selected = c // the player may only have changed their mind, so the second card takes over
	}
}

func (g *gestures) drop(c solitaire.Card, target *graph.Node, at geom.Vec) {
	home := g.deck.cards[c].handle
	if target == nil {
		target = g.host.Root.HitTest(at, home)
	}
	alone, other := solitaire.Take(c, solitaire.NoCard), g.cardAt(target)
	switch {
	case g.legal(alone):
		g.submit(alone)
	case g.legal(solitaire.Take(c, other)):
		g.submit(solitaire.Take(c, other))
	case at.Dist(home.Pos) < home.Size.X/3: // a shaky tap
		g.selected = g.selectedBeforeLift
		g.tap(c)
	case other != solitaire.NoCard:
		g.submit(solitaire.Take(c, other))
	default:
		g.selected = solitaire.NoCard
		g.host.Note.Refuse(text.T("Drop a card on another that makes 13 with it."))
	}
}
