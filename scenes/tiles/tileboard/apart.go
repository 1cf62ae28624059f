package tileboard

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// apart reports whether the others play on devices of their own, where a wait may be long and cannot be hurried.
func (s *shown) apart() bool { return s.services.Presence != nil }

func (s *shown) audience() audience {
	switch {
	case !s.apart():
		return sharers
	case s.view.Seat == rules.NoSeat:
		return watchers
	default:
		return onePlayer
	}
}

func (s *shown) waitingApart() bool { return s.apart() && s.phase == seat.Waiting && !s.animating }

// studying reports whether a waiting player can try tiles on the spots.
func (s *shown) studying() bool {
	return s.waitingApart() && !s.view.IsFalling() && s.view.Seat != rules.NoSeat
}

// try leaves a spot's preview up, in place of a move.
func (ch *choices) try(cell flaming.Cell) {
	if i := slices.Index(ch.view.Board().Spots(), cell); i >= 0 && ch.spots[i].Previews {
		ch.tried = ch.spots[i]
		ch.host.Announce(ch.options[ch.tried].words)
		return
	}
	ch.host.Note.Refuse(text.T("It is not your move."))
}

// Anticipate lands a tile, or drops one that is falling, and then waits to be told the rest.
func (b *Board) Anticipate(move match.Move) {
	if events, err := b.view.Preview(move.(flaming.Move)); err == nil && !b.animating {
		b.anticipated, b.earlier = move.(flaming.Move), b.log.events()
		b.play(events[:1], b.view)
	}
}

// unanticipated is the events that are left to show. If another move was made than was expected, that one is taken back.
func (b *Board) unanticipated(events []flaming.Event) []flaming.Event {
	switch b.anticipated {
	case flaming.Move{}:
	case flaming.MoveOf(events):
		b.anticipated = flaming.Move{}
		return events[1:]
	default:
		b.breakOff(b.view)
		b.log.rewrite(b.earlier)
		b.signs.recount(b.earlier)
	}
	return events
}

// Backlog is how many turns wait to be shown after the present one.
func (b *Board) Backlog() int { return b.director.queued }

// ShownTurns is how many turns the picture has come through.
func (b *Board) ShownTurns() int { return b.view.Turns() + b.director.passed }

// Recaps tells the last turn, and what has struck the viewer since their own.
func (b *Board) Recaps() []string { return Recap(b.view.Players, b.log.events(), b.log.viewer()) }

// Plate is where a player is shown.
func (b *Board) Plate(of rules.Seat) geom.Rect { return b.plates[of] }

// Presence is how things are with a player on another device.
type Presence struct {
	Away, StandIn bool
	// Clock is the time left, if it is their turn and there is a clock.
	Clock  string
	Urgent bool
}

// signFace marks the face of someone who is not playing, and gives the word for that.
func (p Presence) signFace(c *graph.Canvas, face geom.Rect) (words string) {
	glyph := sprites.NoGlyph
	switch {
	case p.StandIn:
		glyph, words = sprites.Computer, text.T("Stand-in")
	case p.Away:
		glyph, words = sprites.Moon, text.T("Away")
	}
	if glyph != sprites.NoGlyph {
		c.Disc(face.Centre(), face.W/2, sprites.Night.Fade(0.62))
		c.Glyph(glyph, face.Centre(), face.W*0.56, sprites.Ivory)
	}
	return words
}

// paint signs the face, and puts a tag in place of the hand.
func (p Presence) paint(c *graph.Canvas, parts plateParts) {
	words, colour := p.signFace(c, parts.face), sprites.Papyrus
	tag := parts.hand.Inset(0, max(0, parts.hand.H-26)/2)
	style := ui.Strong.Sized(geom.Clamp(tag.H*0.62, graph.Smallest(), 16)).At(graph.Centre)
	if p.Clock == "" {
		if style.Least().Width(words) <= tag.W {
			c.Text(words, tag, style.In(ui.Dim))
		}
		return
	}
	if p.Urgent {
		colour = ui.Danger.Lighter(0.3)
	}
	c.Box(tag, tag.H/2, colour)
	c.Text(p.Clock, tag.Inset(1, 0), style.In(sprites.Ink))
}
