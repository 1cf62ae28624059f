package sprites

import (
	"image"

	"pyramids/sprites/paint"
)

// Backdrop is the rows band of the Nile at dusk, drawn w by h.
func Backdrop(w, h int, band image.Rectangle) *image.RGBA {
	c := paint.Part(band, 1)
	c.Fill(paint.RoundRect(0, 0, float64(w), float64(h), 0), paint.Linear(0, 0, 0, float64(h), Night, Indigo, Ink))
	return c.Image
}
