package cardtable

import (
	"math"
	"slices"

	"pyramids/internal/geom"
	"pyramids/rules/solitaire"
	"pyramids/scenes/graph"
	"pyramids/scenes/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// card is a card as it is shown. Input goes to its handle, which is already
// where the card will land, so that a fast player never waits for a flight.
type card struct {
	*graph.Piece
	handle  *graph.Node
	covered bool
	shade   float64 // follows covered
	buried  bool    // hidden by those above it in its pile
}

var coveredTint = paint.Hex(0xd3cbd2)

func (t *Table) newCard(which solitaire.Card) *card {
	k := &card{Piece: graph.NewPiece(sprites.CardAspect, graph.Pose{})}
	travel := k.Tick
	k.Tick = func(dt float64) bool {
		before := k.shade
		if k.shade -= dt * 4; k.covered {
			k.shade += dt * 8
		}
		k.shade = geom.Clamp(k.shade, 0, 1)
		return travel(dt) || k.shade != before
	}
	k.Paint = func(c *graph.Canvas) {
		if k.buried && !k.Moving() {
			return
		}
		ui.PaintLift(c, k.Piece)
		if !k.ShowsFace() {
			c.Art(graph.CardBack, geom.Vec{}, k.Size.X, sprites.White)
			return
		}
		halo, lit := t.halo(which)
		if lit {
			ui.PaintHalo(c, k.Box(), halo)
		}
		tint := sprites.White.Mix(coveredTint, k.shade)
		if lit {
			tint = tint.Mix(halo, 0.16)
		}
		c.Art(graph.Card(which, t.Stage.Settings.FourColour), geom.Vec{}, k.Size.X, tint)
	}
	return k
}

func (t *Table) halo(c solitaire.Card) (paint.Colour, bool) {
	handle := t.cards[c].handle
	switch {
	case c == t.selected:
		return sprites.Gold, true
	case t.hint != nil && slices.Contains(t.hint.Cards(), c):
		return ui.Good, true
	case t.Stage.Settings.Partners && slices.Contains(t.partners(t.selected), c):
		return sprites.Turquoise, true
	case handle != nil && handle.Hovered && !handle.NoFocus:
		return sprites.Ivory.Fade(0.4), true
	}
	return paint.Colour{}, false
}

// partners is the cards that a card can be paired with now.
func (t *Table) partners(c solitaire.Card) (found []solitaire.Card) {
	if c == solitaire.NoCard {
		return nil
	}
	for _, m := range t.moves {
		if m.Low == c {
			found = append(found, m.High)
		} else if m.High == c && m.Low != solitaire.NoCard {
			found = append(found, m.Low)
		}
	}
	return found
}

const stockName = "Stock"

func (t *Table) buildHandles() {
	if focus := t.Focused(); focus != nil && focus.Parent() == t.handles {
		defer t.refocus(focus)
	}
	t.handles.Clear()
	for _, k := range t.cards[1:] {
		k.handle = nil
	}
	t.handles.Add(t.stockHandle())
	t.addHandle(t.view.Drawn, cardBox(t.drawn, t.pile), "drawn")
	if n := len(t.view.Waste); n > 0 {
		t.addHandle(t.view.Waste[n-1], cardBox(t.waste, t.pile), "on the waste")
	}
	for place, c := range t.view.Pyramid {
		row, _ := solitaire.RowOf(place)
		t.addHandle(c, cardBox(t.inPyramid(place), t.card), rowName(row))
	}
}

// refocus keeps the keyboard among the cards when its own has gone, rather than let it fall on a button.
func (t *Table) refocus(old *graph.Node) {
	var playable []*graph.Node
	for n := range t.handles.Visible {
		if n.Tap != nil && !n.NoFocus {
			playable = append(playable, n)
		}
	}
	t.Focus(graph.Nearest(playable, old.Pos, math.Inf(1)))
}

func (t *Table) addHandle(c solitaire.Card, box geom.Rect, where string) {
	if c == solitaire.NoCard {
		return
	}
	n := t.handles.Add(graph.New(box))
	t.cards[c].handle = n
	n.Name, n.Quiet, n.NoFocus = c.Name(), true, !slices.Contains(t.view.Playable, c)
	n.Paint = func(c *graph.Canvas) { ui.PaintFocus(c, n) }
	n.Value = func() string {
		if t.selected == c {
			return where + ", selected"
		}
		return where
	}
	n.Tap = func() { t.tapCard(c) }
	n.Drag = &graph.Drag{
		Piece: t.cards[c].Piece,
		Lift:  func() bool { return t.choose(c) },
		Snap: func(at geom.Vec) *graph.Node {
			var targets []*graph.Node
			for _, partner := range t.partners(c) {
				targets = append(targets, t.cards[partner].handle)
			}
			return graph.Nearest(targets, at, box.W*0.72)
		},
		Drop: func(target *graph.Node, at geom.Vec) { t.dropCard(c, target, at) },
	}
}

// cardAt is the card whose handle a node is.
func (t *Table) cardAt(n *graph.Node) solitaire.Card {
	if n == nil {
		return solitaire.NoCard
	}
	return solitaire.Card(1 + slices.IndexFunc(t.cards[1:], func(k *card) bool { return k.handle == n }))
}
