package cardtable

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// card is a card as it is shown.
type card struct {
	*graph.Piece
	handle  *graph.Node
	covered bool
	shade   float64 // follows covered
	buried  bool    // hidden by those above it in its pile
	// edgeOnly is set under the top of a waste, where a light would seem to be the top card's.
	edgeOnly bool
}

var coveredTint = paint.Hex(0xd3cbd2)

func (d *deck) newCard(which solitaire.Card) *card {
	k := &card{Piece: graph.NewPiece(sprites.CardAspect, graph.Pose{})}
	travel := k.Tick
	k.Tick = func(dt float64) bool {
		before := k.shade
		if k.covered && k.Now() == k.Home() {
			k.shade += dt * 4
		} else {
			k.shade -= dt * 4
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
		tint := sprites.White.Mix(coveredTint, k.shade)
		if halo, lit := d.halo(which); lit && !k.edgeOnly {
			ui.PaintHalo(c, k.Box(), halo)
			tint = tint.Mix(halo, 0.16)
		}
		c.Art(graph.Card(which, d.host.Settings.FourColour), geom.Vec{}, k.Size.X, tint)
		if d.isWanted(which) {
			paintWanted(c, k.Box())
		}
		if tone, marked := d.toneOf(which); marked && !k.edgeOnly {
			tone.PaintSign(c, d.signPlace(which, k.Box()), signSize(k.Size.X))
		}
	}
	return k
}

func signSize(card float64) float64 { return geom.Clamp(card*0.28, 15, 28) }

// signPlace is on the top edge of a card of the table, which the next row leaves in view. Over a pile may be another's label.
func (s *shown) signPlace(c solitaire.Card, box geom.Rect) geom.Vec {
	if slices.Contains(s.view.Table, c) {
		return box.At(0.5, 0)
	}
	return signWithin(box)
}

func signWithin(card geom.Rect) geom.Vec { return card.At(0.5, 0.82) }

// toneOf is how a card is marked, if it is.
func (s *shown) toneOf(c solitaire.Card) (table.Tone, bool) {
	return s.advice.ToneOf(func(mark table.Mark) bool {
		move, moves := mark.Move.(solitaire.Move)
		return slices.Contains(mark.Cards, c) || moves && slices.Contains(move.Cards(), c)
	})
}

func (d *deck) halo(c solitaire.Card) (paint.Colour, bool) {
	handle := d.cards[c].handle
	tone, marked := d.toneOf(c)
	switch {
	case marked:
		return tone.Colour(), true
	case c == d.selected:
		return sprites.Gold, true
	case slices.Contains(d.advised().Cards(), c):
		return ui.Good, true
	case d.host.Settings.Partners && slices.Contains(d.partners(d.selected), c):
		return sprites.Turquoise, true
	case handle != nil && handle.Hovered && !handle.NoFocus:
		return sprites.Ivory.Fade(0.4), true
	}
	return paint.Colour{}, false
}

// newBack is a face-down card, of which the table knows no more.
func newBack(parent *graph.Node, layer int) *graph.Piece {
	back := graph.NewPiece(cardHeight, graph.Pose{})
	back.Layer = layer
	back.Paint = func(c *graph.Canvas) { c.Art(graph.CardBack, geom.Vec{}, back.Size.X, sprites.White) }
	parent.Add(back.Node)
	return back
}
