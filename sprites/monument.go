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

// DarkMonument is a monument by moonlight. No tint could make it, as gold has too little blue.
func DarkMonument(width int) *image.RGBA {
	img := Monument(width)
	for i := 0; i < len(img.Pix); i += 4 {
		light := float64(img.Pix[i+1])
		img.Pix[i], img.Pix[i+1], img.Pix[i+2] = uint8(light*0.46), uint8(light*0.42), uint8(light*0.88)
	}
	return img
}
