package tileboard

import (
	"fmt"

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
func (ch *choices) weigh(n *graph.Node, m flaming.Move) {
	delete(ch.options, n)
	n.Previews = false
	if events, err := ch.view.Preview(m); err == nil && ch.host.Settings.Preview {
		ch.options[n], n.Previews = option{m, events, ch.words().preview(m, events)}, true
	}
}

func (ch *choices) weighSpots() {
	for i, cell := range ch.view.Board().Spots()[:len(ch.spots)] {
		ch.weigh(ch.spots[i], flaming.Move{Tile: ch.chosen, Cell: cell})
	}
	// With a tile in hand, the board is for placing it.
	for _, s := range ch.site.standing {
		s.node.Tap, s.node.NoFocus, s.node.Quiet = nil, ch.phase != placing, true
		if ch.chosen != flaming.NoTile {
			s.node.Tap, s.node.NoFocus = func() { ch.place(s.Cell) }, true // which the rules refuse, with the reason
		}
	}
}

// updatePreview follows whatever the player points at, holds, carries a tile over or has focused.
func (ch *choices) updatePreview() {
	o, ok := ch.options[ch.host.Attention()]
	switch {
	case ok && (ch.previewing == nil || ch.previewing.move != o.move):
		ch.previewing = &o
		if ch.advice.Advises(o.move) { // the advice's own words say more
			o.words = ""
		}
		ch.host.Note.Preview(o.words)
	case !ok && ch.previewing != nil:
		ch.previewing = nil
		ch.host.Note.Preview("")
	default:
		return
	}
	ch.host.Redraw()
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

func verdictColour(o option) paint.Colour {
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

func paintVerdict(c *graph.Canvas, at geom.Vec, size float64, o option) {
	colour := verdictColour(o)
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
func (ch *choices) paintPreview(c *graph.Canvas) {
	o := ch.previewing
	if o == nil {
		return
	}
	ghost := o.events[0].Subject
	box := ch.site.camera.box(ghost.Cell)
	c.ArtFrom(graph.Tile(ghost.Tile), ch.site.camera.aimTile, box.Centre(), box.W, sprites.White.Fade(0.8))
	c.Frame(sprites.Ring, box, verdictColour(*o))
	for _, e := range o.events {
		for _, p := range e.Taken {
			ch.paintDoom(c, p, e.Seat)
		}
		for _, p := range e.Gone {
			ch.paintDoom(c, p, rules.NoSeat)
		}
	}
}

func (ch *choices) paintDoom(c *graph.Canvas, p flaming.Placed, taker rules.Seat) {
	box, glyph, colour := ch.site.camera.box(p.Cell), sprites.Close, sprites.Ivory
	if taker != rules.NoSeat {
		glyph, colour = sprites.Person, colourOf(ch.view.Players[taker])
	}
	c.Box(box, ch.site.camera.aimTile*0.09, sprites.Carnelian.Darker(0.4).Fade(0.5))
	c.Outline(box, ch.site.camera.aimTile*0.09, 2.5, colour)
	paintMark(c, box.At(0.5, 0.8), geom.Clamp(ch.site.camera.aimTile*0.34, 15, 26), glyph, colour)
}
