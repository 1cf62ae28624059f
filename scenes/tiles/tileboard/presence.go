package tileboard

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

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
	words := p.signFace(c, parts.face)
	tag := parts.hand.Inset(0, max(0, parts.hand.H-26)/2)
	style := ui.Strong.Sized(geom.Clamp(tag.H*0.62, graph.Smallest(), 16)).At(graph.Centre)
	if p.Clock == "" {
		if style.Least().Width(words) <= tag.W {
			c.Text(words, tag, style.In(ui.Dim))
		}
		return
	}
	c.Box(tag, tag.H/2, clockColour(p.Urgent))
	c.Text(p.Clock, tag.Inset(1, 0), style.In(sprites.Ink))
}

func clockColour(urgent bool) paint.Colour {
	if urgent {
		return ui.Danger.Lighter(0.3)
	}
	return sprites.Papyrus
}
