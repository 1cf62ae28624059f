package paint

import (
	"math"
	"slices"

	"pyramids/internal/geom"
)

const curveSteps = 12

// Path is a shape: runs of points, with curves already flattened.
// A run that winds against the one around it makes a hole.
type Path struct{ runs [][]geom.Vec }

// From starts a path.
func From(x, y float64) *Path { return new(Path).Move(x, y) }

// Move starts another run.
func (p *Path) Move(x, y float64) *Path {
	p.runs = append(p.runs, []geom.Vec{{X: x, Y: y}})
	return p
}

func (p *Path) current() []geom.Vec { return p.runs[len(p.runs)-1] }

func (p *Path) to(v geom.Vec) *Path {
	p.runs[len(p.runs)-1] = append(p.current(), v)
	return p
}

// Line adds a straight piece.
func (p *Path) Line(x, y float64) *Path { return p.to(geom.V(x, y)) }

// Quad adds a curve with one control point.
func (p *Path) Quad(cx, cy, x, y float64) *Path {
	a, c, b := p.current()[len(p.current())-1], geom.V(cx, cy), geom.V(x, y)
	c1, c2 := a.Lerp(c, 2.0/3), b.Lerp(c, 2.0/3)
	return p.Cubic(c1.X, c1.Y, c2.X, c2.Y, x, y)
}

// Cubic adds a curve with two control points.
func (p *Path) Cubic(x1, y1, x2, y2, x, y float64) *Path {
	a, b, c, d := p.current()[len(p.current())-1], geom.V(x1, y1), geom.V(x2, y2), geom.V(x, y)
	for i := 1; i <= curveSteps; i++ {
		t := float64(i) / curveSteps
		middle := b.Lerp(c, t)
		p.to(a.Lerp(b, t).Lerp(middle, t).Lerp(middle.Lerp(c.Lerp(d, t), t), t))
	}
	return p
}

// Arc adds part of a circle, joined to the run if there is one. Angles grow clockwise from the east.
func (p *Path) Arc(x, y, radius, from, to float64) *Path {
	if len(p.runs) == 0 {
		p.runs = append(p.runs, nil)
	}
	steps := max(2, int(math.Abs(to-from)*10))
	for i := range steps + 1 {
		p.to(geom.V(x, y).Add(geom.Polar(radius, geom.Lerp(from, to, float64(i)/float64(steps)))))
	}
	return p
}

// Close returns to the start of the run. Fills close themselves; strokes need this.
func (p *Path) Close() *Path { return p.to(p.current()[0]) }

// Add appends another path's runs.
func (p *Path) Add(other *Path) *Path {
	p.runs = append(p.runs, other.runs...)
	return p
}

// Map is a copy with every point transformed.
func (p *Path) Map(f func(geom.Vec) geom.Vec) *Path {
	out := &Path{runs: make([][]geom.Vec, len(p.runs))}
	for i, run := range p.runs {
		out.runs[i] = make([]geom.Vec, len(run))
		for j, v := range run {
			out.runs[i][j] = f(v)
		}
	}
	return out
}

// Moved is a shifted copy.
func (p *Path) Moved(dx, dy float64) *Path { return p.Map(geom.V(dx, dy).Add) }

// Scaled is a copy stretched from the origin.
func (p *Path) Scaled(sx, sy float64) *Path {
	return p.Map(func(v geom.Vec) geom.Vec { return geom.V(v.X*sx, v.Y*sy) })
}

// Turned is a copy turned clockwise about the origin.
func (p *Path) Turned(angle float64) *Path {
	sin, cos := math.Sincos(angle)
	return p.Map(func(v geom.Vec) geom.Vec { return geom.V(v.X*cos-v.Y*sin, v.X*sin+v.Y*cos) })
}

// Mirrored is a copy flipped about a vertical line. That reverses its winding, so it can also cut a hole.
func (p *Path) Mirrored(axis float64) *Path {
	return p.Map(func(v geom.Vec) geom.Vec { return geom.V(2*axis-v.X, v.Y) })
}

// Paired is a copy together with its reflection in x = 0.
func (p *Path) Paired() *Path { return p.Mirrored(0).Add(p) }

// Symmetric is a copy in which each run goes on along its reflection in x = 0, back to its start.
func (p *Path) Symmetric() *Path {
	out := new(Path)
	for _, run := range p.runs {
		out.runs = append(out.runs, slices.Clone(run))
		for _, v := range slices.Backward(run) {
			out.to(geom.V(-v.X, v.Y))
		}
		out.Close()
	}
	return out
}

// Outline is the shape that a round pen of the given width leaves along p.
func (p *Path) Outline(width float64) *Path {
	out := new(Path)
	for _, run := range p.runs {
		var side []geom.Vec
		for _, v := range run {
			if len(side) == 0 || v.Dist(side[len(side)-1]) > width*1e-3 {
				side = append(side, v)
			}
		}
		if len(side) == 1 {
			out.Add(Circle(side[0].X, side[0].Y, width/2))
			continue
		}
		for i := len(side) - 2; i >= 0; i-- {
			side = append(side, side[i])
		}
		out.Add(offsetLoop(side, width/2))
	}
	return out
}

// offsetLoop walks a there-and-back run keeping radius to its left, rounding the outer corners.
func offsetLoop(loop []geom.Vec, radius float64) *Path {
	normal := func(a, b geom.Vec) float64 { return math.Atan2(b.Y-a.Y, b.X-a.X) - math.Pi/2 }
	out := &Path{runs: [][]geom.Vec{nil}}
	before := normal(loop[len(loop)-2], loop[0])
	for i, v := range loop[:len(loop)-1] {
		after := normal(v, loop[i+1])
		turn := math.Remainder(after-before, 2*math.Pi)
		if turn < -math.Pi+1e-6 {
			turn = math.Pi
		}
		switch {
		case math.Abs(turn) < 0.3:
			out.to(v.Add(geom.Polar(radius/math.Cos(turn/2), before+turn/2)))
		case turn > 0:
			out.Arc(v.X, v.Y, radius, before, before+turn)
		default:
			out.to(v.Add(geom.Polar(radius, before))).to(v).to(v.Add(geom.Polar(radius, after)))
		}
		before = after
	}
	return out
}
