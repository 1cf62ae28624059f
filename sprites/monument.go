package sprites

import (
	"image"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// MonumentAspect is a monument's height for a width of 1.
const MonumentAspect = 0.66

// Monument is the title's golden pyramid, standing alone.
func Monument(width int) *image.RGBA {
	const units = 162.0
	c := paint.New(width, int(float64(width)*MonumentAspect+0.5), float64(width)/units)
	titlePen{c, geom.V(units/2, 3.5), 1}.pyramid()
	return c.Image
}
