package sprites

import (
	"image"

	"pyramids/sprites/paint"
)

// Amulet names a jewel of gold and inlaid stone.
type Amulet string

// Picture is the amulet in a square. Until it is earned, it is only carved in dull stone.
func (a Amulet) Picture(width int, earned bool) *image.RGBA {
	width = max(width, 1)
	pixels := image.Rect(0, 0, width, width)
	c := paint.Part(pixels.Sub(image.Pt(width/2, width*52/100)), float64(width)/104)
	figure := amulets[a]
	bail := inlay{gold, paint.Ring(0, figure.top-4, 2.4, 5)}
	setInlays(c, append([]inlay{bail}, figure.inlays()...), earned)
	c.Image.Rect = pixels
	return c.Image
}

// material is what a part of an amulet is made of.
type material uint8

const (
	gold material = iota
	lapis
	turquoise
	carnelian
	alabaster
	malachite
	onyx
	wire // a thread of gold laid over other parts
)

// materialShades go from the lit side to the shaded one.
var materialShades = [...][]paint.Colour{
	gold:      paint.Hexes(0xfff6d0, 0xf8d270, 0xd89c34, 0xf6cc66, 0xa86e20),
	lapis:     paint.Hexes(0x5c94f4, 0x2858c8, 0x14287c),
	turquoise: paint.Hexes(0xa0f6e4, 0x30c4b8, 0x0e7c88),
	carnelian: paint.Hexes(0xff9460, 0xdc3e28, 0x841820),
	alabaster: paint.Hexes(0xffffff, 0xf6eedc, 0xc4b8b4),
	malachite: paint.Hexes(0x74e098, 0x1c9c5c, 0x0a5840),
	onyx:      paint.Hexes(0x342c48, 0x120e1c),
	wire:      paint.Hexes(0xfff0b8, 0xf2c45a, 0xd89c34),
}

// inlay is one part of an amulet, in a square of 90 units around the origin.
type inlay struct {
	material material
	shape    *paint.Path
}

func (m material) cut(path string) inlay { return inlay{m, paint.Trace(path)} }

// whole takes the right half of a part.
func (m material) whole(path string) inlay { return inlay{m, paint.Trace(path).Symmetric()} }

// pair takes the right one of two parts.
func (m material) pair(path string) inlay { return inlay{m, paint.Trace(path).Paired()} }

// rod makes a part of the line that this one was traced along.
func (i inlay) rod(width float64) inlay { return inlay{i.material, i.shape.Outline(width)} }

// setInlays draws from back to front, each stone in a wall of gold.
func setInlays(c *paint.Canvas, inlays []inlay, bright bool) {
	edge := paint.Hex(0x3c2208)
	brush := func(m material) paint.Brush { return paint.Linear(-24, -40, 24, 42, materialShades[m]...) }
	if !bright {
		edge = Night
		brush = func(m material) paint.Brush {
			if m == gold || m == wire {
				return paint.Linear(0, -40, 0, 42, paint.Hex(0x9c96c4), paint.Hex(0x706ca0))
			}
			return paint.Hex(0x3a3870)
		}
	}
	for _, part := range inlays {
		c.Stroke(part.shape.Moved(0.8, 2), 4.5, Black.Fade(0.16))
	}
	for _, part := range inlays {
		switch part.material {
		case wire:
			c.Fill(part.shape, brush(wire))
			continue
		case gold:
			c.Stroke(part.shape, 1.5, edge)
		default:
			c.Stroke(part.shape, 4.2, edge)
			c.Stroke(part.shape, 3, brush(gold))
			c.Stroke(part.shape, 0.6, edge)
		}
		c.Fill(part.shape, brush(part.material))
		if bright {
			polish(c, part.shape, brush(part.material))
		}
	}
}

// polish domes a part, lighting its upper left edge and shading the other.
func polish(c *paint.Canvas, shape *paint.Path, face paint.Brush) {
	c.Inside(shape, func() {
		c.Fill(shape, Black.Fade(0.28))
		c.Inside(shape.Moved(-1.1, -1.4), func() {
			c.Fill(shape, face)
			c.Fill(shape, White.Fade(0.32))
			c.Fill(shape.Moved(0.8, 1), face)
		})
	})
}
