package tileboard

import (
	"maps"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
)

// option is a move on offer, and what the rules say it is sure to cause.
type option struct {
	move   flaming.Move
	events []flaming.Event
	stake  Stake
	words  string
}

// weigh gives a spot or an arrow its preview, unless previews are off.
func (ch *choices) weigh(n *graph.Node, m flaming.Move) {
	delete(ch.options, n)
	n.Previews = false
	trial := ch.view.OnOwnTurn()
	if events, err := trial.Preview(m); err == nil && ch.aids() == rules.AllAids {
		stake := ch.services.Stake(m)
		words := text.Join(ch.words().preview(m, events), stakeWords(stake, events))
		if ch.studying() {
			words = text.Join(text.T("If it were your turn:"), words)
		}
		ch.options[n] = option{move: m, events: events, stake: stake, words: words}
		n.Previews = true
	}
}

func (ch *choices) reweigh() {
	for _, n := range slices.Collect(maps.Keys(ch.options)) {
		ch.weigh(n, ch.options[n].move)
	}
	ch.host.Redraw()
}

func (ch *choices) weighSpots() {
	for i, cell := range ch.view.Board().Spots()[:len(ch.spots)] {
		ch.weigh(ch.spots[i], flaming.Move{Tile: ch.chosen, Cell: cell})
	}
	// With a tile in hand, the board is for placing it.
	for _, s := range ch.site.standing {
		s.node.Tap, s.node.NoFocus, s.node.Quiet = nil, !ch.placing(), true
		if ch.chosen != flaming.NoTile {
			s.node.Tap, s.node.NoFocus = func() { ch.place(s.Cell) }, true // which the rules refuse, with the reason
		}
	}
}

// updatePreview follows whatever the player points at, holds, carries a tile over or has focused.
func (ch *choices) updatePreview() {
	o, ok := ch.options[ch.host.Attention()]
	if !ok {
		o, ok = ch.options[ch.tried]
	}
	switch {
	case ok && (ch.previewing == nil || ch.previewing.move != o.move || ch.previewing.stake != o.stake):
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

// paintPreview shows the tile where it would be, and rings each tile that would go in its taker's colour.
func (ch *choices) paintPreview(c *graph.Canvas) {
	o := ch.previewing
	if ch.watching() && ch.advice.Move != nil {
		ch.paintAdvised(c)
	}
	if o == nil {
		return
	}
	landed := o.events[0].Subject
	ch.paintFaint(c, landed)
	c.Frame(sprites.Ring, ch.site.camera.box(landed.Cell), verdictColour(*o))
	for _, e := range o.events {
		for _, p := range e.Taken {
			ch.paintDoom(c, p, e.Seat)
		}
		for _, p := range e.Gone {
			ch.paintDoom(c, p, rules.NoSeat)
		}
	}
}

// paintAdvised shows advice where there are no spots or arrows to light.
func (ch *choices) paintAdvised(c *graph.Canvas) {
	if events, err := ch.view.Preview(ch.advised()); err == nil {
		paintHint(c, ch.site.camera.box(events[0].Subject.Cell))
		ch.paintFaint(c, events[0].Subject)
	}
}

func (ch *choices) paintFaint(c *graph.Canvas, p flaming.Placed) {
	box := ch.site.camera.box(p.Cell)
	c.ArtFrom(graph.Tile(p.Tile), ch.site.camera.aimTile, box.Centre(), box.W, sprites.White.Fade(0.8))
}

// paintLiftedVerdict stands above the spot being previewed, clear of the tile over it and of the finger on it.
func (ch *choices) paintLiftedVerdict(c *graph.Canvas) {
	if o := ch.previewing; o != nil && o.move.Fall == 0 {
		size := geom.Clamp(ch.site.camera.aimTile*0.4, 24, 30)
		paintVerdict(c, ch.site.camera.box(o.move.Cell).At(0.5, 0).Sub(geom.V(0, size*0.75)), size, *o)
	}
}

func (ch *choices) paintDoom(c *graph.Canvas, p flaming.Placed, taker rules.Seat) {
	box, glyph, colour := ch.site.camera.box(p.Cell), sprites.Close, sprites.Ivory
	if taker != rules.NoSeat {
		glyph, colour = sprites.Person, award.ColourOf(ch.view.Players[taker])
	}
	c.Box(box, ch.site.camera.aimTile*0.09, sprites.Night.Fade(0.3))
	paintRim(c, box, colour)
	paintCornerMark(c, box, glyph, colour)
}
