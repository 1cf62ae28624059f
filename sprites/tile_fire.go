package sprites

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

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

// tileCoal is a heap of lumps, lit from within.
func tileCoal(c *paint.Canvas, _ int) {
	c.Fill(paint.Box(0, 0, 100, 80), paint.Radial(66, 52, 62, paint.Hex(0xf0661c), paint.Hex(0x8c2012), paint.Hex(0x35101a), paint.Hex(0x1c0c18)))
	tileFire(c, 68, 60, 42, 51)
	for i, lump := range [][3]float64{{68, 50, 12.5}, {53, 62, 11}, {84, 62, 11}, {69, 67, 11.5}, {39, 72, 7}} {
		tileLump(c, geom.V(lump[0], lump[1]), lump[2], i)
	}
	c.Fill(paint.Circle(48, 24, 1.1).Add(paint.Circle(86, 17, 1.3)).Add(paint.Circle(55, 14, 0.9)), Gold)
}

// tileLump is one piece of coal: black facets above, red heat below.
func tileLump(c *paint.Canvas, centre geom.Vec, radius float64, seed int) {
	const sides = 7
	var xy []float64
	for i := range sides {
		corner := centre.Add(geom.Polar(radius*(0.85+0.3*paint.Hash(seed, i)), math.Pi+2*math.Pi*(float64(i)+0.6*paint.Hash(i, seed+9))/sides))
		xy = append(xy, corner.X, corner.Y)
	}
	black := paint.Hex(0x1c1219)
	heat := paint.Linear(0, centre.Y-radius, 0, centre.Y+radius, black, black, paint.Hex(0x4a1412), paint.Hex(0xf04a14))
	c.Inked(paint.Polygon(xy...), heat, 0.9, paint.Hex(0xffa030))
	for facet, shine := range []float64{0.2, 0.42, 0.12} {
		edge := xy[2*facet:]
		c.Fill(paint.Polygon(centre.X+1, centre.Y-1, edge[0], edge[1], edge[2], edge[3]), paint.Hex(0x9c94b4).Fade(shine))
	}
}

// tileBlowtorch is a brass lamp with a jet of blue flame.
func tileBlowtorch(c *paint.Canvas, _ int) {
	c.Fill(paint.Box(0, 0, 100, 80), paint.Radial(70, 26, 60, paint.Hex(0x2460c8), paint.Hex(0x16225e), Night))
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
	c.Inked(aimed(paint.Polygon(-5.4, -1, 5.4, -1, 4.4, 9, 2, 11, 2, 17, -2, 17, -2, 11, -4.4, 9)), steel, 0.8, Night)
	c.Fill(aimed(paint.Box(-3, 2, 1.4, 4.4).Add(paint.Box(-0.7, 2, 1.4, 4.4)).Add(paint.Box(1.6, 2, 1.4, 4.4))), Night)
	brass := paint.Linear(48, 0, 75, 0, Bronze, Gold.Lighter(0.6), Gold, Bronze, Bronze.Darker(0.3))
	c.Inked(paint.From(49, 71).Line(49, 59).Cubic(49, 49, 74, 49, 74, 59).Line(74, 71).Close(), brass, 0.8, Night)
	c.Fill(paint.Box(49, 59, 25, 1).Add(paint.Box(49, 67.4, 25, 1)), Ink.Fade(0.55))
}
