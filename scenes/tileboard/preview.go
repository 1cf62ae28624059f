package tileboard

import (
	"fmt"
	"strings"

	"pyramids/internal/geom"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/graph"
	"pyramids/scenes/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// option is a move on offer, and what the rules say it is sure to cause.
type option struct {
	move   flaming.Move
	events []flaming.Event
	words  string
}

// weigh gives a spot or an arrow its preview, unless previews are off.
func (b *Board) weigh(n *graph.Node, m flaming.Move) {
	delete(b.options, n)
	n.Previews = false
	if events, err := b.view.Preview(m); err == nil && b.Stage.Settings.Preview {
		words := b.foretell(events)
		if m.Fall != 0 {
			words = fmt.Sprintf("If it falls %v, %s%s", m.Fall, strings.ToLower(words[:1]), words[1:])
		}
		b.options[n], n.Previews = option{m, events, words}, true
	}
}

func (b *Board) weighSpots() {
	for i, cell := range b.view.Board().Spots()[:len(b.spots)] {
		b.weigh(b.spots[i], flaming.Move{Tile: b.hand.chosen, Cell: cell})
	}
	// With a tile in hand, the board is for placing it.
	for _, s := range b.standing {
		s.node.Tap, s.node.NoFocus, s.node.Quiet = nil, b.phase != placing, true
		if b.hand.chosen != flaming.NoTile {
			s.node.Tap, s.node.NoFocus = b.tapField, true
		}
	}
}

// updatePreview follows whatever the player points at, holds, carries a tile over or has focused.
func (b *Board) updatePreview() {
	o, ok := b.options[b.Attention()]
	switch {
	case ok && (b.previewing == nil || b.previewing.move != o.move):
		b.previewing = &o
		if b.advises(o.move) || b.lesson != nil { // their own words say more
			o.words = b.prompt
		}
		b.message.Say(o.words)
	case !ok && b.previewing != nil:
		b.previewing = nil
		b.message.Say(b.prompt)
	default:
		return
	}
	b.Stage.Redraw()
}

// toll is how many tiles a move hands to the player who makes it, and to another.
func (o option) toll() (own, others int) {
	for _, e := range o.events {
		if e.Seat == o.events[0].Seat {
			own += len(e.Taken)
		} else {
			others += len(e.Taken)
		}
	}
	return own, others
}

// unsettled reports whether a fall or a roll is still to come.
func (o option) unsettled() bool {
	last := o.events[len(o.events)-1].Kind
	return last == flaming.Wobbled || last == flaming.Kindled
}

func (b *Board) verdictColour(o option) paint.Colour {
	if o.events == nil {
		return sprites.Gold
	}
	switch own, others := o.toll(); {
	case own > 0:
		return ui.Danger
	case others > 0:
		return sprites.Violet
	case o.unsettled():
		return sprites.Amber
	default:
		return ui.Good
	}
}

func (b *Board) paintVerdict(c *graph.Canvas, at geom.Vec, size float64, o option) {
	colour := b.verdictColour(o)
	switch own, others := o.toll(); {
	case own > 0:
		ui.Badge(c, at, size, fmt.Sprint("+", own), colour)
	case others > 0:
		paintMark(c, at, size, sprites.Ankh, colour)
	case o.unsettled():
		ui.Badge(c, at, size, "?", colour)
	default:
		paintMark(c, at, size, sprites.Check, colour)
	}
}

// paintPreview shows the tile where it would be, and rings each tile that would go in its taker's colour.
func (b *Board) paintPreview(c *graph.Canvas) {
	o := b.previewing
	if o == nil {
		return
	}
	ghost := o.events[0].Subject
	box := b.camera.box(ghost.Cell)
	c.ArtFrom(graph.Tile(ghost.Tile), b.camera.aimTile, box.Centre(), box.W, sprites.White.Fade(0.8))
	c.Frame(sprites.Ring, box, b.verdictColour(*o))
	for _, e := range o.events {
		for _, p := range e.Taken {
			b.paintDoom(c, p, e.Seat)
		}
		for _, p := range e.Gone {
			b.paintDoom(c, p, rules.NoSeat)
		}
	}
}

func (b *Board) paintDoom(c *graph.Canvas, p flaming.Placed, taker rules.Seat) {
	box, glyph, colour := b.camera.box(p.Cell), sprites.Close, sprites.Ivory
	if taker != rules.NoSeat {
		glyph, colour = sprites.Person, b.seats[taker].colour()
	}
	c.Box(box, b.camera.aimTile*0.09, sprites.Carnelian.Darker(0.4).Fade(0.5))
	c.Outline(box, b.camera.aimTile*0.09, 2.5, colour)
	paintMark(c, box.At(0.5, 0.8), geom.Clamp(b.camera.aimTile*0.34, 15, 26), glyph, colour)
}
