package sprites

import (
	"image"
	"math"

	"pyramids/sprites/paint"
)

// Frame is a kind of box that stretches to any size.
type Frame uint8

// The frames.
const (
	Panel      Frame = iota // carved dark stone, for ivory and gold text
	Scroll                  // papyrus, for Ink text
	Plate                   // quiet and translucent
	Button                  // lapis, for ivory text
	GoldButton              // the primary or chosen button, for Ink text
	RedButton               // carnelian, for ivory text
	Well                    // a sunken field
	Ring                    // a white glowing outline, to be tinted
)

// FrameMargin is the points of margin around a frame's box, for its shadow or glow.
const FrameMargin = 8.0

const (
	frameRadius = 9.0  // of buttons, plates and rings
	frameMiddle = 16.0 // the points that are stretched
)

// Bake is a nine-slice source at scale pixels to the point, and the size in pixels of its corner squares.
func (f Frame) Bake(scale float64) (img *image.RGBA, corner int) {
	reach := FrameMargin + 12
	if f == Panel || f == Scroll {
		reach = FrameMargin + 22
	}
	corner = max(1, int(reach*scale))
	side := 2*corner + max(1, int(frameMiddle*scale))
	b := frameBox{paint.New(side, side, scale), float64(side) / scale, float64(corner) / scale}
	switch f {
	case Panel:
		b.panel()
	case Scroll:
		b.scroll()
	case Plate:
		b.plate()
	case Button:
		b.button(b.down(Gold.Lighter(0.35), Gold.Darker(0.12), Bronze), Lapis.Darker(0.55),
			Lapis.Mix(paint.Hex(0x3f7be8), 0.42), Lapis, Lapis.Darker(0.25))
	case GoldButton:
		b.button(b.down(titleMetal[5], Gold, titleMetal[1]), titleMetal[1].Mix(Bronze, 0.5),
			titleMetal[4], Gold, titleMetal[2])
	case RedButton:
		b.button(b.down(Gold.Lighter(0.35), Gold.Darker(0.12), Bronze), Carnelian.Darker(0.6),
			Carnelian, Carnelian.Darker(0.15), Carnelian.Darker(0.35))
	case Well:
		b.well()
	case Ring:
		b.ring()
	}
	return b.Image, corner
}

// frameBox is a frame's square picture, measured in points.
type frameBox struct {
	*paint.Canvas
	side, corner float64
}

// snap rounds to whole pixels, which keeps fine rims crisp and even at fractional scales.
func (b frameBox) snap(points float64) float64 { return math.Round(points/b.Pixel()) * b.Pixel() }

// shape is the box, with corners of a radius, shrunk by inset.
func (b frameBox) shape(radius, inset float64) *paint.Path {
	edge := b.snap(FrameMargin) + b.snap(inset)
	return paint.RoundRect(edge, edge, b.side-2*edge, b.side-2*edge, max(0, radius-inset))
}

// band is the rim of shape, from an inset to a width further in.
func (b frameBox) band(radius, inset, width float64) *paint.Path {
	inner := b.shape(radius, b.snap(inset)+max(b.Pixel(), b.snap(width)))
	return b.shape(radius, inset).Add(inner.Mirrored(b.side / 2))
}

// down is a gradient from the top of the box to its bottom.
func (b frameBox) down(colours ...paint.Colour) paint.Brush {
	return paint.Linear(0, FrameMargin, 0, b.side-FrameMargin, colours...)
}

// stretched is a gradient over the middle row alone, so that it spreads evenly down a tall box.
func (b frameBox) stretched(colours ...paint.Colour) paint.Brush {
	return paint.Linear(0, b.corner, 0, b.side-b.corner, colours...)
}

// corners calls draw four times, with a function that takes a shape from the box's top left corner to each.
func (b frameBox) corners(draw func(place func(*paint.Path) *paint.Path)) {
	edge := b.snap(FrameMargin)
	for _, x := range []float64{1, -1} {
		for _, y := range []float64{1, -1} {
			draw(func(p *paint.Path) *paint.Path {
				return p.Moved(edge-b.side/2, edge-b.side/2).Scaled(x, y).Moved(b.side/2, b.side/2)
			})
		}
	}
}

func (b frameBox) shadow(radius, strength float64) {
	b.Blur(b.shape(radius, 0).Moved(0, 2), 4.5, Black.Fade(strength))
}
