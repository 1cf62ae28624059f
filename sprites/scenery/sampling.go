package scenery

import "pyramids/sprites/paint"

// crispness is how fast an edge fades, for each pixel. It is under 1, as a steep edge would otherwise show steps.
const crispness = 0.65

// paintGround fills a canvas with sky, desert, fields and water.
// They change slowly across, so it works out a column for every few pixels and blends between them, except at an edge.
func (p *Picture) paintGround(c *paint.Canvas) {
	area, pixel := c.Image.Rect, c.Pixel()
	columnAt := func(x int) column { return p.column((float64(x) + 0.5) * pixel) }
	exact := func(column *column, y int) paint.Colour {
		return p.groundAt(column, (float64(y)+0.5)*pixel, crispness/pixel)
	}
	sample := func(x int, colours []paint.Colour) {
		column := columnAt(x)
		for i := range colours {
			colours[i] = exact(&column, area.Min.Y+i)
		}
	}
	stride := min(3, max(2, int(2.6/pixel+0.5))) // any more would step over a hedge
	left, right := make([]paint.Colour, area.Dy()), make([]paint.Colour, area.Dy())
	first := area.Min.X / stride * stride
	sample(first, right)
	for start := first; start < area.Max.X; start += stride {
		left, right = right, left
		sample(start+stride, right)
		for x := max(start, area.Min.X); x < min(start+stride, area.Max.X); x++ {
			column, t := columnAt(x), float64(x-start)/float64(stride)
			for i := range left {
				colour := left[i].Mix(right[i], t)
				if x > start && differ(left[i], right[i]) {
					colour = exact(&column, area.Min.Y+i)
				}
				dither(c, x, area.Min.Y+i, colour)
			}
		}
	}
}

func differ(a, b paint.Colour) bool {
	r, g, blue := a.R-b.R, a.G-b.G, a.B-b.B
	return r*r+g*g+blue*blue > 0.004
}

// dither sets a pixel with a little noise, against banding.
func dither(c *paint.Canvas, x, y int, colour paint.Colour) {
	noise, d := float32(paint.Hash(x, y))*0.99, c.Image.Pix[c.Image.PixOffset(x, y):]
	d[0], d[1], d[2], d[3] = uint8(colour.R*255+noise), uint8(colour.G*255+noise), uint8(colour.B*255+noise), 255
}
