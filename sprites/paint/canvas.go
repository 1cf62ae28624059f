// Package paint draws smooth shapes into images, with no window.
package paint

import (
	"image"
	"image/draw"
	"slices"

	"pyramids/internal/geom"
)

// Canvas is an image that is drawn on in units of the artist's choosing.
type Canvas struct {
	Image  *image.RGBA
	scale  float64
	clip   *image.Alpha
	masker masker
}

// New makes a clear canvas of w by h pixels, with scale pixels to the unit.
func New(w, h int, scale float64) *Canvas { return Part(image.Rect(0, 0, w, h), scale) }

// Part makes a canvas that holds only some pixels of a larger picture.
func Part(pixels image.Rectangle, scale float64) *Canvas {
	return &Canvas{Image: image.NewRGBA(pixels), scale: scale}
}

// Pixel is the size of one pixel in units.
func (c *Canvas) Pixel() float64 { return 1 / c.scale }

// Fill paints the inside of a path.
func (c *Canvas) Fill(p *Path, b Brush) { c.composite(c.cover(p, 0), b) }

// Stroke paints along a path with a round pen.
func (c *Canvas) Stroke(p *Path, width float64, b Brush) { c.Fill(p.Outline(width), b) }

// Inked fills a shape within an outline of some width.
func (c *Canvas) Inked(shape *Path, fill Brush, line float64, ink Colour) {
	c.Stroke(shape, 2*line, ink)
	c.Fill(shape, fill)
}

// Blur paints a path with edges that fade over about radius each way: a shadow or a glow.
func (c *Canvas) Blur(p *Path, radius float64, b Brush) {
	box := max(1, int(radius*c.scale/2.5+0.5))
	mask := c.cover(p, 3*box)
	w, h := mask.Rect.Dx(), mask.Rect.Dy()
	spare := make([]uint8, len(mask.Pix))
	for range 3 {
		blurAndTranspose(spare, mask.Pix, w, h, box)
		blurAndTranspose(mask.Pix, spare, h, w, box)
	}
	c.composite(mask, b)
}

// Inside confines whatever drawing does to a path.
func (c *Canvas) Inside(p *Path, drawing func()) {
	outer, mask := c.clip, c.cover(p, 0)
	mask.Pix = slices.Clone(mask.Pix)
	if outer != nil {
		both := image.NewAlpha(mask.Rect)
		draw.DrawMask(both, both.Rect, mask, both.Rect.Min, outer, both.Rect.Min, draw.Src)
		mask = both
	}
	c.clip = mask
	drawing()
	c.clip = outer
}

// cover is how much of each pixel the path covers, with a margin of pixels around it.
func (c *Canvas) cover(p *Path, margin int) *image.Alpha {
	return c.masker.cover(p, c.scale, p.pixels(c.scale).Inset(-margin).Intersect(c.Image.Rect.Inset(-margin)))
}

func (c *Canvas) composite(mask *image.Alpha, b Brush) {
	area := mask.Rect.Intersect(c.Image.Rect)
	if c.clip != nil {
		area = area.Intersect(c.clip.Rect)
	}
	colour, solid := b.(Colour)
	opaque := solid && colour.A == 1 && c.clip == nil
	whole := [4]uint8{uint8(colour.R*255 + 0.5), uint8(colour.G*255 + 0.5), uint8(colour.B*255 + 0.5), 255}
	pixel := c.Pixel()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Image.Pix[c.Image.PixOffset(area.Min.X, y):]
		for i, cover := range mask.Pix[mask.PixOffset(area.Min.X, y):][:area.Dx()] {
			if cover == 0 {
				continue
			}
			if cover == 255 && opaque {
				*(*[4]uint8)(row[4*i:]) = whole
				continue
			}
			x, a := area.Min.X+i, float32(cover)/255
			if c.clip != nil {
				a *= float32(c.clip.Pix[c.clip.PixOffset(x, y)]) / 255
			}
			if !solid {
				colour = b.At(geom.V((float64(x)+0.5)*pixel, (float64(y)+0.5)*pixel))
			}
			a *= colour.A
			ink, keep, d := a*255, 1-a, row[4*i:4*i+4]
			d[0] = uint8(colour.R*ink + float32(d[0])*keep + 0.5)
			d[1] = uint8(colour.G*ink + float32(d[1])*keep + 0.5)
			d[2] = uint8(colour.B*ink + float32(d[2])*keep + 0.5)
			d[3] = uint8(ink + float32(d[3])*keep + 0.5)
		}
		Progress(area.Dx())
	}
}

// blurAndTranspose box-blurs the rows of src into the columns of dst, so two calls blur both ways.
func blurAndTranspose(dst, src []uint8, w, h, radius int) {
	share := (1 << 16) / (2*radius + 1)
	for y := range h {
		row, sum := src[y*w:][:w], 0
		for x := -radius; x < w; x++ {
			if x+radius < w {
				sum += int(row[x+radius])
			}
			if x-radius > 0 {
				sum -= int(row[x-radius-1])
			}
			if x >= 0 {
				dst[x*h+y] = uint8((sum*share + 1<<15) >> 16)
			}
		}
		Progress(w)
	}
}
