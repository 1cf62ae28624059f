package award

import (
	"image"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
)

// PaintAmulet draws an amulet in a square: glowing if it has been earned, and otherwise as dull stone.
func PaintAmulet(c *graph.Canvas, amulet sprites.Amulet, earned bool, at geom.Vec, size float64) {
	name := "stone " + string(amulet)
	if earned {
		name = "amulet " + string(amulet)
		c.Light(at, size*1.5, sprites.Gold.Fade(0.22))
	}
	c.Art(graph.Picture(name, func(width int) *image.RGBA { return amulet.Picture(width, earned) }), at, size, sprites.White)
}
