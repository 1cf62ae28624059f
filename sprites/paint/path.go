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
	p.runs = append(p.runs, make([]geom.Vec, 0, curveSteps+1))
	return p.Line(x, y)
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
	return p.quad(geom.V(cx, cy), geom.V(x, y), curveSteps)
}

// Cubic adds a curve with two control points.
func (p *Path) Cubic(x1, y1, x2, y2, x, y float64) *Path {
	return p.cubic(geom.V(x1, y1), geom.V(x2, y2), geom.V(x, y), curveSteps)
}

func (p *Path) quad(control, end geom.Vec, steps int) *Path {
	start := p.current()[len(p.current())-1]
	return p.cubic(start.Lerp(control, 2.0/3), end.Lerp(control, 2.0/3), end, steps)
}

func (p *Path) cubic(b, c, d geom.Vec, steps int) *Path {
	a := p.current()[len(p.current())-1]
	for i := 1; i <= steps; i++ {
		t := float64(i) / float64(steps)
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
	p.runs[len(p.runs)-1] = slices.Grow(p.current(), steps+1)
	spoke, turn := geom.Polar(radius, from), geom.Polar(1, (to-from)/float64(steps))
	for range steps + 1 {
		p.Line(x+spoke.X, y+spoke.Y)
		spoke = geom.V(spoke.X*turn.X-spoke.Y*turn.Y, spoke.X*turn.Y+spoke.Y*turn.X)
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
