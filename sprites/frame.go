package sprites

import (
	"image"

	"pyramids/sprites/paint"
)

// Frame is a kind of box that stretches to any size.
type Frame uint8

// The frames.
const (
	Panel Frame = iota
	Scroll
	Plate
	Button
	GoldButton
	Well
	Ring
)

// FrameMargin is the points of margin around a frame's box, for its shadow or glow.
const FrameMargin = 8.0

// Bake is a nine-slice source and the size of its corners in pixels.
func (f Frame) Bake(scale float64) (img *image.RGBA, corner int) {
	corner = int(20 * scale)
	c := paint.New(3*corner, 3*corner, scale)
	box := paint.RoundRect(8, 8, 44, 44, 8)
	c.Fill(box, []paint.Colour{Indigo, Papyrus, Night, Lapis, Gold, Black, {}}[f])
	c.Stroke(box, 1, White)
	return c.Image, corner
}

// Grain is a seamless texture to tile over a frame.
func Grain(_ Frame, size int) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, size, size)) }
