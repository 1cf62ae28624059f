package sprites

import (
	"image"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// iconCanvas is a square of size pixels and 100 units.
func iconCanvas(size int) *paint.Canvas { return paint.New(size, size, float64(max(1, size))/100) }

// AppIcon is the logo's pyramid and sun on a rounded square. Small sizes leave out the detail.
func AppIcon(size int) *image.RGBA {
	c := iconCanvas(size)
	rich := size >= 48
	tile := paint.RoundRect(2, 2, 96, 96, 21)
	if rich {
		c.Fill(tile, paint.Linear(20, 0, 80, 100, titleMetal[4], Gold, titleMetal[1], titleMetal[2]))
		tile = paint.RoundRect(4, 4, 92, 92, 19)
	}
	c.Inside(tile, func() {
		iconScene(c, tile, size, rich)
		if rich {
			c.Stroke(tile, 1.2, titleOutline)
		}
	})
	return c.Image
}

// FullIcon is AppIcon's picture out to the corners, for systems that cut their own shape from it.
// The margin is the share of each side, up to a quarter, that has only more sky and sand.
func FullIcon(size int, margin float64) *image.RGBA {
	inset := int(margin * float64(size))
	c := paint.Part(image.Rect(-inset, -inset, size-inset, size-inset), float64(max(1, size-2*inset))/100)
	iconScene(c, paint.RoundRect(-60, -60, 220, 220, 1), size, true)
	c.Image.Rect = image.Rect(0, 0, size, size)
	return c.Image
}

// iconScene fills 100 units, and its dunes run on for 50 beyond.
func iconScene(c *paint.Canvas, sky *paint.Path, size int, rich bool) {
	c.Fill(sky, paint.Linear(0, 0, 0, 80, Night, Indigo, paint.Hex(0x4d2a6c), paint.Hex(0xa8485a)))
	if rich {
		for i := range 46 {
			r := 0.3 + 1.1*paint.Hash(i, 13)*paint.Hash(i, 14)
			c.Fill(paint.Spark(0.12).Scaled(r, r).Moved(100*paint.Hash(i, 11), 55*paint.Hash(i, 12)), Ivory.Fade(0.8))
		}
		c.Fill(sky, paint.Radial(50, 36, 46, Amber.Fade(0.9), Carnelian.Mix(Violet, 0.3).Fade(0.5), Violet.Fade(0)))
		titlePen{c, geom.V(50, 55), 0.158}.wings(36, 0.7)
		c.Fill(paint.Circle(50, 35, 21), titleOutline)
		c.Fill(paint.Circle(50, 35, 20.3), paint.Linear(40, 15, 60, 55, titleMetal[5], Gold, titleMetal[1]))
		c.Fill(paint.Circle(50, 35, 18.5), titleOutline)
	}
	c.Fill(paint.Circle(50, 35, geom.Clamp(26-float64(size)/6, 18, 24)), paint.Radial(50, 30, 24, paint.Hex(0xffc45e), paint.Hex(0xe2542c), Carnelian.Darker(0.2)))
	c.Fill(paint.From(-50, 82).Line(0, 70).Cubic(25, 64, 60, 78, 100, 67).Quad(120, 62, 150, 70).Line(150, 150).Line(-50, 150), paint.Linear(0, 66, 0, 95, paint.Hex(0x6d3848), Night))
	titlePen{c, geom.V(50, 29), 0.55}.pyramid()
	if rich {
		c.Fill(paint.From(30, 85).Quad(66, 81, 84, 75).Quad(92, 79, 100, 80).Line(150, 86).Line(150, 150).Line(30, 150), paint.Linear(0, 75, 0, 98, paint.Hex(0x8a4a40), paint.Hex(0x21142e)))
		c.Fill(paint.From(-50, 85).Line(0, 80).Quad(10, 79, 20, 75).Cubic(36, 83, 60, 86, 100, 96).Line(150, 109).Line(150, 150).Line(-50, 150), paint.Linear(0, 75, 0, 102, paint.Hex(0xd4824a), paint.Hex(0x5a2c38)))
		c.Fill(paint.From(-50, 85).Line(0, 80).Quad(10, 79, 20, 75).Cubic(30, 84, 10, 86, 34, 100).Line(120, 150).Line(-50, 150), paint.Linear(0, 75, 0, 100, paint.Hex(0x5c3050), paint.Hex(0x281a35)))
	}
}
