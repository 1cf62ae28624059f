package sprites

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// titlePen draws the parts of the emblem that the logo and the icon share, about an origin and at a size.
type titlePen struct {
	canvas *paint.Canvas
	origin geom.Vec
	size   float64
}

func (t titlePen) place(p *paint.Path) *paint.Path {
	return p.Map(func(v geom.Vec) geom.Vec { return t.origin.Add(v.Mul(t.size)) })
}

func (t titlePen) fill(p *paint.Path, b paint.Brush) {
	if _, solid := b.(paint.Colour); !solid {
		local := b
		b = paint.Shader(func(v geom.Vec) paint.Colour { return local.At(v.Sub(t.origin).Mul(1 / t.size)) })
	}
	t.canvas.Fill(t.place(p), b)
}

// wings are three rows of feathers, inlaid in gold like a pectoral. They reach 320 units each way,
// plus the gap that parts them, and are raised by the angle lift.
func (t titlePen) wings(gap, lift float64) {
	arm := func(s float64) geom.Vec { return geom.V(34+196*s, -14-17*math.Sin(math.Min(1, 2.4*s)*math.Pi/2)-7*s*s) }
	rows := []struct {
		feathers     int
		length, half float64
		root, tip    paint.Colour
	}{
		{15, 1, 8, Lapis.Darker(0.4), Lapis.Mix(paint.Hex(0x3f7be8), 0.7)},
		{15, 0.62, 7.2, Turquoise.Darker(0.5), Turquoise},
		{17, 0.3, 6, Carnelian.Darker(0.3), Carnelian.Mix(Amber, 0.3)},
	}
	for _, side := range []float64{-1, 1} {
		spread := func(p *paint.Path) *paint.Path { return p.Turned(-lift).Moved(gap, 0).Scaled(side, 1) }
		for _, row := range rows {
			for i := row.feathers - 1; i >= 0; i-- {
				s := float64(i) / float64(row.feathers-1)
				root, angle, length := arm(s), geom.Lerp(1.3, 0.02, math.Pow(s, 1.15)), row.length*(58+36*s*s+10*math.Sin(math.Pi*s))
				feather := func(half, length float64) *paint.Path {
					round := min(length, 2.4*half)
					return spread(paint.From(0, -0.6*half).Line(length-round, -half).Quad(length-0.25*round, -half, length, 0).
						Quad(length-0.25*round, half, length-round, half).Line(0, 0.6*half).
						Turned(angle).Moved(root.X, root.Y))
				}
				from := geom.Polar(root.Len(), math.Atan2(root.Y, root.X)-lift).Add(geom.V(gap, 0))
				to := from.Add(geom.Polar(length, angle-lift))
				t.fill(feather(row.half+1.2, length+2), titleOutline)
				t.fill(feather(row.half, length), Gold)
				t.fill(feather(row.half-1.7, length-3), paint.Linear(side*from.X, from.Y, side*to.X, to.Y, row.root, row.tip))
			}
		}
		bone := paint.From(arm(0).X, arm(0).Y)
		for i := range 25 {
			v := arm(1.1 * float64(i) / 24)
			bone.Line(v.X, v.Y-1)
		}
		bone = spread(bone)
		t.fill(bone.Outline(10.5), titleOutline)
		t.fill(bone.Outline(7.5), titleMetal[2])
		t.fill(bone.Moved(0, -1.4).Outline(3.6), titleMetal[4])
	}
}

// disc is the sun behind a pyramid.
func (t titlePen) disc() {
	t.sun()
	titlePen{t.canvas, t.origin.Add(geom.V(0, -29*t.size)), 0.8 * t.size}.pyramid()
}

// sun is red, of radius 52, in a gold ring.
func (t titlePen) sun() {
	t.fill(paint.Circle(0, -4, 52), titleOutline)
	t.fill(paint.Circle(0, -4, 50), paint.Linear(-20, -54, 20, 46, titleMetal[5], Gold, titleMetal[1]))
	t.fill(paint.Circle(0, -4, 44.5), titleOutline)
	t.fill(paint.Circle(0, -4, 43), paint.Radial(0, -22, 58, paint.Hex(0xffc45e), paint.Hex(0xe2542c), Carnelian.Darker(0.4)))
}

// pyramid has its apex at the origin and is 100 units tall.
func (t titlePen) pyramid() {
	const half, eaves, corner, courses = 76.0, 92.0, 20.0, 8
	whole := paint.Polygon(0, 0, half, eaves, corner, 100, -half, eaves)
	t.fill(whole.Outline(4.5), titleOutline)
	t.fill(whole, paint.Linear(0, 0, 50, 100, titleMetal[2], titleMetal[1], titleMetal[0]))
	t.fill(paint.Polygon(0, 0, corner, 100, -half, eaves), paint.Linear(0, 0, -20, 100, titleMetal[4], Gold, titleMetal[2]))
	if t.size/t.canvas.Pixel() > 0.3 { // any smaller, and masonry is only dirt
		for i := 2; i < courses; i++ {
			top, bottom := float64(i)/courses, float64(i+1)/courses
			for _, side := range []float64{-half, half} {
				at := func(down, along float64) geom.Vec {
					return geom.V(corner, 100).Lerp(geom.V(side, eaves), along).Mul(down)
				}
				blocks := i
				if side > 0 {
					blocks = i/2 + 1
				}
				for b := range blocks {
					from, to := float64(b)/float64(blocks), float64(b+1)/float64(blocks)
					p, q, r, s := at(top, from), at(top, to), at(bottom, to), at(bottom, from)
					t.fill(paint.Polygon(p.X, p.Y, q.X, q.Y, r.X, r.Y, s.X, s.Y), titleMetal[1].Fade(0.28*paint.Hash(i+int(side), b)))
					if b > 0 {
						t.fill(paint.From(p.X, p.Y).Line(s.X, s.Y).Outline(0.7), titleMetal[0].Fade(0.45))
					}
				}
			}
			course := paint.From(-half, eaves).Line(corner, 100).Line(half, eaves).Scaled(top, top)
			t.fill(course.Moved(0, 0.9).Outline(0.8), titleMetal[5].Fade(0.35))
			t.fill(course.Outline(1.1), titleMetal[0].Fade(0.7))
		}
	}
	t.fill(paint.Polygon(0, 0, corner/4, 24.4, -half/4, eaves/4-0.6), paint.Linear(0, 0, 0, 25, White, titleMetal[4]))
	t.fill(paint.Polygon(0, 0, corner+0.6, 100, corner-1.2, 100), titleMetal[5].Fade(0.7))
}
