package award

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"pyramids/internal/geom"
	"pyramids/rules"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// ColourOf is a player's colour. In a tournament of more than eight, they repeat.
func ColourOf(p rules.Player) paint.Colour {
	i := p.Colour % (len(ui.PlayerColours) + len(laterColours))
	if i < len(ui.PlayerColours) {
		return ui.PlayerColours[i].Colour
	}
	return laterColours[i-len(ui.PlayerColours)]
}

// laterColours are for a race's seventh and eighth seats. A tournament's entrants go through them all again.
var laterColours = [...]paint.Colour{paint.Hex(0xffd84d), paint.Hex(0xe9eef5)}

// PortraitOf is the face that a person has chosen, or else that of their colour.
func PortraitOf(p rules.Player) rules.Portrait {
	return cmp.Or(p.Portrait, rules.Portrait(p.Colour%sprites.Faces+1))
}

// InColour is a person with the same face in any colour. That colour's own face goes unsaid, as earlier releases know no other.
func InColour(p rules.Player, colour int) rules.Player {
	p.Portrait, p.Colour = PortraitOf(p), colour
	if p.Portrait == PortraitOf(rules.Player{Colour: colour}) {
		p.Portrait = 0
	}
	return p
}

// PaintFace draws a player's portrait in a ring of their colour. A computer's carries a sign, whatever its name.
func PaintFace(c *graph.Canvas, p rules.Player, mood sprites.Mood, at geom.Vec, width float64) {
	who := sprites.PersonSitter(int(PortraitOf(p))-1, p.Colour)
	if rank := slices.Index(rules.Computers(), p.Level); rank >= 0 {
		who = sprites.Sitter(rank)
	}
	ring := max(2, width*0.04)
	c.Disc(at, width/2, ColourOf(p))
	bake := func(pixels int) *image.RGBA { return sprites.Portrait(who, mood, pixels) }
	c.Art(graph.Picture(fmt.Sprint("portrait ", who), bake).Posed(int(mood)), at, width-2*ring, sprites.White)
	if p.Level != rules.Human {
		radius := geom.Clamp(width*0.17, 7.5, 13)
		sign := at.Add(geom.V(radius-width/2, width/2-radius))
		c.Disc(sign, radius+1, sprites.Night)
		c.Disc(sign, radius, ColourOf(p))
		c.Glyph(sprites.Computer, sign, radius*1.5, sprites.Night)
	}
}
