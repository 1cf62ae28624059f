package sprites

import "pyramids/sprites/paint"

// tileFlame is a flame with three tongues that stands on the origin.
func tileFlame(width, height float64) *paint.Path {
	return paint.From(0, 0).Cubic(-0.5, 0, -0.62, -0.32, -0.36, -0.64).Quad(-0.33, -0.52, -0.22, -0.47).
		Cubic(-0.28, -0.7, -0.1, -0.88, 0.1, -1).Cubic(0.02, -0.8, 0.22, -0.7, 0.24, -0.52).Quad(0.35, -0.58, 0.37, -0.7).
		Cubic(0.6, -0.36, 0.52, 0, 0, 0).Scaled(width, height)
}

// tileFire is a flame that grows hotter towards its heart.
func tileFire(c *paint.Canvas, x, y, width, height float64) {
	c.Fill(tileFlame(width, height).Moved(x, y), paint.Linear(0, y-height, 0, y, paint.Hex(0xff7a26), paint.Hex(0xe8391c)))
	c.Fill(tileFlame(-width*0.7, height*0.7).Moved(x, y-height*0.02), paint.Linear(0, y-height*0.7, 0, y, paint.Hex(0xffd23e), paint.Hex(0xff9422)))
	c.Fill(tileFlame(width*0.36, height*0.4).Moved(x, y-height*0.04), paint.Hex(0xfff3b8))
}

// tileCoal is a faceted lump, split by its own heat.
func tileCoal(c *paint.Canvas, _ int) {
	c.Fill(pieceBox(0, 0, 100, 80), paint.Radial(66, 52, 62, paint.Hex(0xf0661c), paint.Hex(0x8c2012), paint.Hex(0x35101a), paint.Hex(0x1c0c18)))
	tileFire(c, 67, 58, 44, 49)
	lump := paint.Polygon(45, 58, 50, 45, 62, 38, 76, 40, 87, 50, 88, 63, 78, 71, 54, 71)
	pieceInked(c, lump, paint.Radial(66, 56, 24, paint.Hex(0xfff0a0), paint.Hex(0xff8a1e), paint.Hex(0xd8300f)), 0.8, paint.Hex(0x4a0f0c))
	for i, facet := range []*paint.Path{
		paint.Polygon(50, 45, 62, 38, 75, 40, 70, 50, 58, 53),
		paint.Polygon(77, 41, 87, 50, 88, 61, 78, 58, 72.4, 51),
		paint.Polygon(45, 58, 49.2, 47, 56.6, 54.6, 59, 63, 53, 70),
		paint.Polygon(59.4, 55.2, 70.2, 52.6, 75.6, 59.4, 71, 65, 61.4, 62.6),
		paint.Polygon(55.4, 71, 60.6, 64.8, 71.6, 67.2, 77.6, 60.6, 87.6, 63.4, 78, 71),
	} {
		top := 36 + 6*float64(i)
		c.Fill(facet, paint.Linear(0, top, 0, top+16, paint.Hex(0x55495a).Darker(0.12*float64(i)), paint.Hex(0x1a1118)))
	}
	c.Fill(paint.Circle(48, 24, 1.1).Add(paint.Circle(86, 17, 1.3)).Add(paint.Circle(55, 14, 0.9)), Gold)
}

// tileBlowtorch is a brass lamp with a jet of blue flame.
func tileBlowtorch(c *paint.Canvas, _ int) {
	c.Fill(pieceBox(0, 0, 100, 80), paint.Radial(70, 26, 60, paint.Hex(0x2460c8), paint.Hex(0x16225e), Night))
	aimed := func(p *paint.Path) *paint.Path { return p.Turned(0.5).Moved(68.5, 38) }
	for _, jet := range []struct {
		length, width float64
		colour        paint.Colour
	}{{34, 19, paint.Hex(0x2f9bff)}, {26, 12.5, paint.Hex(0x8fe8ff)}, {16, 7, White}} {
		c.Fill(aimed(paint.From(0, 1).Cubic(-jet.width, -jet.length*0.2, -jet.width*0.3, -jet.length*0.65, 0, -jet.length).
			Cubic(jet.width*0.3, -jet.length*0.65, jet.width, -jet.length*0.2, 0, 1)), jet.colour)
	}
	handle := paint.From(72, 56).Cubic(87, 50, 88, 68, 73, 67)
	c.Stroke(handle, 5, Night)
	c.Stroke(handle, 3, Carnelian.Lighter(0.1))
	steel := paint.Linear(61, 39, 71, 45, paint.Hex(0x8d94a8), White, paint.Hex(0x6a7088))
	pieceInked(c, aimed(paint.Polygon(-5.4, -1, 5.4, -1, 4.4, 9, 2, 11, 2, 17, -2, 17, -2, 11, -4.4, 9)), steel, 0.8, Night)
	c.Fill(aimed(pieceBox(-3, 2, 1.4, 4.4).Add(pieceBox(-0.7, 2, 1.4, 4.4)).Add(pieceBox(1.6, 2, 1.4, 4.4))), Night)
	brass := paint.Linear(48, 0, 75, 0, Bronze, Gold.Lighter(0.6), Gold, Bronze, Bronze.Darker(0.3))
	pieceInked(c, paint.From(49, 71).Line(49, 59).Cubic(49, 49, 74, 49, 74, 59).Line(74, 71).Close(), brass, 0.8, Night)
	c.Fill(pieceBox(49, 59, 25, 1).Add(pieceBox(49, 67.4, 25, 1)), Ink.Fade(0.55))
}
