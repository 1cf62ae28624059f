package sprites

import (
	"image"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// CardSlot is an empty place for a pile: a translucent hollow in the sand, with room in the middle for an icon.
func CardSlot(width int) *image.RGBA {
	b := newPieceBlank(width, CardAspect, cardCorner)
	b.Fill(b.band(-1.6, 0), paint.Linear(0, 0, 0, b.height, Sandstone.Fade(0.1), Sandstone.Fade(0.2), Sandstone.Fade(0.5)))
	b.Fill(b.shape(0), paint.Shader(func(p geom.Vec) paint.Colour {
		wall := geom.Clamp(1-b.depth(geom.V(p.X, p.Y-3))/9, 0, 1)
		return Night.Fade(0.26 + 0.36*wall*wall)
	}))
	inlay := b.band(7, 7+b.hairline(0.8))
	corner := paint.Polygon(39.5, b.height/2-10.5, 32.5, b.height/2-10.5, 39.5, b.height/2-17.5)
	b.Fill(inlay.Add(corner.Paired().Add(corner.Paired().Scaled(1, -1)).Moved(50, b.height/2)), Gold.Fade(0.36))
	return b.picture()
}
