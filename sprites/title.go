package sprites

import (
	"image"
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// TitleAspect is the logo's height over its width.
const TitleAspect = 0.34

// titleMetal is gold from its deepest shade to its brightest glint.
var titleMetal = []paint.Colour{paint.Hex(0x5e3212), paint.Hex(0x9a5f1e), paint.Hex(0xd69a36), Gold, paint.Hex(0xffe9a0), paint.Hex(0xfffbe6)}

var titleOutline = paint.Hex(0x24122a)

// Title is the logo: the name in carved gold under a winged sun.
func Title(width int) *image.RGBA {
	// The units are those of the letters, whose capitals are 100 tall.
	const across, middle = 764.0, 382.0
	c := paint.New(width, int(math.Round(float64(width)*TitleAspect)), float64(width)/across)
	if c.Image.Rect.Empty() {
		return c.Image
	}
	sun := titlePen{c, geom.V(middle, 62), 1}
	sun.wings(0, 0)
	sun.disc()
	titleName(c, middle, 124)
	for _, side := range []float64{-1, 1} {
		c.Fill(paint.Polygon(middle+side*20, 244, middle+side*330, 246, middle+side*20, 248), paint.Linear(middle, 0, middle+side*330, 0, Gold, Gold, Bronze))
	}
	gem := paint.Polygon(middle, 239, middle+11, 246, middle, 253, middle-11, 246)
	c.Fill(gem, Turquoise)
	c.Stroke(gem, 2, Gold)
	return c.Image
}

// WingedSunAspect is the winged sun's height over its width.
const WingedSunAspect = 0.18

// WingedSun is the logo's emblem, with an empty sun at its very centre.
func WingedSun(width int) *image.RGBA {
	const across = 680.0
	c := paint.New(width, int(math.Round(float64(width)*WingedSunAspect)), float64(width)/across)
	if c.Image.Rect.Empty() {
		return c.Image
	}
	pen := titlePen{c, geom.V(across/2, across*WingedSunAspect/2+4), 1}
	pen.wings(0, 0)
	pen.sun()
	return c.Image
}

// titleName carves the word, centred on middle, with its top at top.
func titleName(c *paint.Canvas, middle, top float64) {
	const reach, rim, thickness = 14.0, 2.4, 4.5
	letters, pixel := titleLetters(), c.Pixel()
	left := middle
	for _, l := range letters {
		left -= (l.width + l.kern) / 2
	}
	w, h := c.Image.Rect.Dx(), c.Image.Rect.Dy()
	heights := make([]float32, w*h)
	// Heights are stored above -reach, so that zero means far outside.
	for _, l := range letters {
		left += l.kern
		for y := int((top - reach) / pixel); y < min(h, int((top+100+reach)/pixel)); y++ {
			for x := max(0, int((left-reach)/pixel)); x < min(w, int((left+l.width+reach)/pixel)); x++ {
				p := geom.V((float64(x)+0.5)*pixel-left, (float64(y)+0.5)*pixel-top)
				for _, stroke := range l.strokes {
					if height := float32(stroke(p) + reach); height > heights[y*w+x] {
						heights[y*w+x] = height
					}
				}
			}
		}
		left += l.width
	}
	drop := int(thickness/pixel + 0.5)
	c.Fill(paint.RoundRect(0, top-reach, 2*middle, 100+2*reach, 0), paint.Shader(func(p geom.Vec) paint.Colour {
		x, y := int(p.X/pixel), int(p.Y/pixel)
		at := func(dx, dy int) float64 {
			return float64(heights[max(0, min(y+dy, h-1))*w+max(0, min(x+dx, w-1))]) - reach
		}
		cover := func(height float64) float64 { return paint.Unit(height/pixel + 0.5) }
		face := at(0, 0)
		body := face
		if face < pixel && face > -reach {
			for dy := range drop {
				if above := at(0, -dy-1); above > body {
					body = above
				}
			}
		}
		colour := titleOutline.Fade(max(cover(body+rim), 0.45*paint.Ease(-8, 0, body)))
		colour = colour.Mix(titleMetal[0], cover(body))
		if face < -pixel {
			return colour
		}
		slope := geom.V(at(1, 0)-at(-1, 0), at(0, 1)-at(0, -1)).Mul(0.5 / pixel)
		light := 0.72 - 0.26*(p.Y-top)/100 + slope.Dot(geom.V(0.2, 0.27)) + 0.07*(paint.Noise(p.X/9+p.Y/14, p.Y/30)-0.5)
		light += 0.2 * paint.Ease(1.8, 0.6, face) // a burnished edge keeps the shaded facets clear of the outline
		return colour.Mix(paint.Ramp(light, titleMetal...), cover(face))
	}))
}
