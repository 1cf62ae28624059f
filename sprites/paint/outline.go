package paint

import (
	"math"
	"slices"

	"pyramids/internal/geom"
)

// Outline is the shape that a round pen of the given width leaves along p.
func (p *Path) Outline(width float64) *Path {
	out := new(Path)
	for _, run := range p.runs {
		loop := make([]geom.Vec, 0, 2*len(run))
		for _, v := range run {
			if len(loop) == 0 || v.Dist(loop[len(loop)-1]) > width*1e-3 {
				loop = append(loop, v)
			}
		}
		if len(loop) == 1 {
			out.Add(Circle(loop[0].X, loop[0].Y, width/2))
			continue
		}
		for _, v := range slices.Backward(loop[:len(loop)-1]) {
			loop = append(loop, v)
		}
		out.Add(offsetLoop(loop, width/2))
	}
	return out
}

// offsetLoop walks a there-and-back run keeping radius to its left, rounding the outer corners.
func offsetLoop(loop []geom.Vec, radius float64) *Path {
	const gentle, aboutTurn = 0.955, -1 + 1e-12 // the cosines of turns
	out := &Path{runs: [][]geom.Vec{make([]geom.Vec, 0, len(loop)+64)}}
	before := leftOf(loop[len(loop)-2], loop[0])
	for i, v := range loop[:len(loop)-1] {
		after := leftOf(v, loop[i+1])
		cos, sin := before.Dot(after), before.X*after.Y-before.Y*after.X
		switch {
		case cos > gentle:
			out.to(v.Add(before.Add(after).Mul(radius / (1 + cos))))
		case sin > 0 || cos < aboutTurn:
			start := math.Atan2(before.Y, before.X)
			out.Arc(v.X, v.Y, radius, start, start+math.Atan2(math.Abs(sin), cos))
		default:
			out.to(v.Add(before.Mul(radius))).to(v).to(v.Add(after.Mul(radius)))
		}
		before = after
	}
	return out
}

// leftOf is one unit to the left of the way from a to b.
func leftOf(a, b geom.Vec) geom.Vec { return geom.V(b.Y-a.Y, a.X-b.X).Mul(1 / a.Dist(b)) }
