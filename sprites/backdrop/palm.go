package backdrop

import (
	"math"
	"sync"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// Crowns are built once, since every band that they cross needs them.
var (
	palmNearCrown = sync.OnceValue(func() *paint.Path { return palmCrown(14, 24, 0.17) })
	palmFarCrown  = sync.OnceValue(func() *paint.Path { return palmCrown(11, 6, 0.2) })
)

// palmCrown is a head of fronds about one unit long, arching from the origin.
func palmCrown(fronds, leaflets int, leafLength float64) *paint.Path {
	crown := paint.Ellipse(0, 0.03, 0.07, 0.11)
	for f := range fronds {
		spread := 2*(float64(f)+0.2+0.6*paint.Hash(f, 31))/float64(fronds) - 1
		launch := geom.Polar(0.9+0.22*paint.Hash(f, 32)-0.2*spread*spread, -math.Pi/2+1.95*spread)
		rib := func(t float64) geom.Vec {
			return launch.Mul(t).Add(geom.V(0.12*spread, 0.16+0.42*math.Abs(launch.X)).Mul(t * t))
		}
		for i := range leaflets {
			t := float64(i) / float64(leaflets)
			from, to := rib(t), rib(t+1.25/float64(leaflets))
			along := to.Sub(from).Mul(1 / to.Dist(from))
			length := leafLength * math.Sin(math.Pi*(0.06+0.76*t)) * (0.85 + 0.3*paint.Hash(f, i))
			out, sweep := geom.V(along.Y, -along.X).Mul(0.68*length*(1-0.5*t*t)), along.Mul(length).Add(geom.V(0, 0.3*length*(1-t)))
			left, right := from.Add(out).Add(sweep), from.Sub(out).Add(sweep)
			crown.Add(paint.Polygon(from.X, from.Y, left.X, left.Y, to.X, to.Y, right.X, right.Y))
		}
	}
	return crown
}

// palm draws a tree whose top is lean heights to the right of its foot.
func (v *vista) palm(foot geom.Vec, height, lean float64, crown *paint.Path, b paint.Brush) {
	top, reach := foot.Add(geom.V(lean, -1).Mul(height)), 0.1*height+0.9*min(0.42*height, 0.085*v.unit)
	if v.shows(top.Y, foot.Y) {
		const rings = 26
		girth := 0.05 * reach
		side := func(ring int, sign float64) (x, y float64) {
			t := float64(ring) / (2 * rings)
			return foot.X + lean*height*t*(1.6-0.6*t) + sign*girth*(1.4-0.65*t+0.11*float64(ring%2)), foot.Y - height*t
		}
		trunk := paint.From(side(0, -1))
		for ring := range 2*rings + 1 {
			trunk.Line(side(ring, -1))
		}
		for ring := 2 * rings; ring >= 0; ring-- {
			trunk.Line(side(ring, 1))
		}
		v.Fill(trunk, b)
	}
	if v.shows(top.Y-1.2*reach, top.Y+1.3*reach) {
		sin, cos := math.Sincos(0.7 * lean)
		flip := math.Copysign(reach, lean)
		v.Fill(crown.Map(func(p geom.Vec) geom.Vec {
			return geom.V(top.X+p.X*flip*cos-p.Y*reach*sin, top.Y+p.X*flip*sin+p.Y*reach*cos)
		}), b)
	}
}

// nearPalms frame the picture from the near shore; the dunes hide their feet.
func (v *vista) nearPalms() {
	ground := 0.67 * v.h
	for _, p := range []struct{ across, shift, height, lean, haze float64 }{
		{1, -0.065, 0.1, -0.2, 0.15}, {1, -0.008, 0.27, -0.15, 0}, {0, 0.03, 0.015, 0.2, 0.15}, {0, 0.008, 0.235, 0.11, 0},
	} {
		v.palm(geom.V(p.across*v.w+p.shift*v.unit, ground), ground-v.horizon+p.height*v.unit, p.lean*v.unit/v.h,
			palmNearCrown(), v.light.palms[0].Mix(v.light.palms[1], p.haze))
	}
}
