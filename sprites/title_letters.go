package sprites

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// titleRelief is a carved shape: how far inside it a point is, or a negative distance outside.
// Read as a height, it rises to a ridge along each stroke, as a chisel would leave it.
type titleRelief func(p geom.Vec) float64

// titleLetter is a capital 100 units tall, with its top left corner at the origin.
type titleLetter struct {
	width, kern float64
	strokes     []titleRelief
}

const (
	titleThick = 10.5 // half widths of strokes
	titleThin  = 6.0
)

func titleLetters() []titleLetter {
	upright := titleStem(17, 17, 0, 100, titleThick, 1, 1)
	bowl := func(right, bottom float64) titleRelief {
		return titleCurve([]float64{titleThin, titleThin, titleThick, titleThin, titleThin - 1},
			geom.V(18, 6), geom.V(24, 6), geom.V(30, 6), geom.V(34, 6),
			geom.V(right-9, 6), geom.V(right, 0.22*bottom+4), geom.V(right, bottom/2+3),
			geom.V(right, 0.8*bottom), geom.V(right-10, bottom), geom.V(34, bottom),
			geom.V(30, bottom), geom.V(24, bottom), geom.V(18, bottom))
	}
	spine := titleCurve([]float64{13, 5.5, 8, 11, 9, 5.5, 14},
		geom.V(64, 17), geom.V(48, 0), geom.V(13, 0), geom.V(13, 26),
		geom.V(13, 50), geom.V(59, 46), geom.V(59, 73),
		geom.V(59, 100), geom.V(20, 101), geom.V(2, 81))
	// The ends of the S are cut upright, to match the serifs.
	ess := func(p geom.Vec) float64 { return min(spine(p), max(62-p.X, p.Y-40), max(p.X-4, 58-p.Y)) }
	return []titleLetter{
		{76, 0, []titleRelief{upright, bowl(64, 56)}},
		{92, 1, []titleRelief{titleStem(46, 46, 46, 100, titleThick, 0, 1),
			titleStem(15, 45.6, 0, 64, titleThick-1, 1, 0), titleStem(79, 47, 0, 64, titleThin+0.5, 1, 0)}},
		{88, 9, []titleRelief{upright, bowl(61, 52), titleStem(40, 73, 47, 100, titleThick-0.5, 0, 1)}},
		{104, 12, []titleRelief{titleStem(50, 13, 0, 100, titleThin+0.5, 0, 1), titleStem(53, 88, 0, 100, titleThick, 0, 1),
			titleCurve([]float64{5, 5}, geom.V(27, 68), geom.V(40, 68), geom.V(60, 68), geom.V(75, 68))}},
		{118, 10, []titleRelief{titleStem(20, 13, 0, 100, titleThin+0.5, 1, 1), titleStem(23, 57, 0, 92, titleThick-1, 0, 0),
			titleStem(93, 60.5, 0, 92, titleThin, 0, 0), titleStem(96, 101, 0, 100, titleThick, 1, 1)}},
		{34, 10, []titleRelief{upright}},
		{92, 9, []titleRelief{upright, bowl(80, 94)}},
		{70, 6, []titleRelief{ess}},
	}
}

// titleStem is a straight stroke, cut level at both ends, where it may flare into a serif.
func titleStem(topX, bottomX, top, bottom, half, topFlare, bottomFlare float64) titleRelief {
	slope := (bottomX - topX) / (bottom - top)
	square := 1 / math.Hypot(1, slope)
	return func(p geom.Vec) float64 {
		head, foot := paint.Unit(1.12-(p.Y-top)/22), paint.Unit(1.12-(bottom-p.Y)/22)
		flare := 6.5 * (topFlare*head*head*head + bottomFlare*foot*foot*foot)
		return min(half+flare-math.Abs(p.X-topX-slope*(p.Y-top))*square, p.Y-top, bottom-p.Y)
	}
}

// titleCurve is a stroke along joined cubic curves, whose half width passes evenly through halves.
func titleCurve(halves []float64, controls ...geom.Vec) titleRelief {
	const steps = 12
	type piece struct {
		from, along         geom.Vec
		inverse, half, grow float64
		taper               float64 // moves the nearest point towards the wider end; without it the edge is scalloped
	}
	curves := len(controls) / 3
	at := func(step int) (geom.Vec, float64) {
		curve := min(step/steps, curves-1)
		c, t := controls[3*curve:], float64(step-curve*steps)/steps
		middle := c[1].Lerp(c[2], t)
		share := float64(step*(len(halves)-1)) / float64(curves*steps)
		i := min(int(share), len(halves)-2)
		return c[0].Lerp(c[1], t).Lerp(middle, t).Lerp(middle.Lerp(c[2].Lerp(c[3], t), t), t),
			geom.Lerp(halves[i], halves[i+1], paint.Ease(0, 1, share-float64(i)))
	}
	pieces := make([]piece, curves*steps)
	for i := range pieces {
		from, half := at(i)
		to, next := at(i + 1)
		along := to.Sub(from)
		pieces[i] = piece{from, along, 1 / along.Dot(along), half, next - half, (next - half) / along.Len()}
	}
	return func(p geom.Vec) float64 {
		height := -20.0 // far enough outside for the shadow to have faded
		for i := range pieces {
			s := &pieces[i]
			d := p.Sub(s.from)
			if reach := s.half + 12 - height; d.Dot(d) > reach*reach {
				continue // too far to matter, as no piece is over 12 long
			}
			t := paint.Unit((d.Dot(s.along) + s.taper*math.Abs(d.X*s.along.Y-d.Y*s.along.X)) * s.inverse)
			d = d.Sub(s.along.Mul(t))
			half := s.half + t*s.grow
			if room := half - height; room > 0 && d.Dot(d) < room*room {
				height = half - d.Len()
			}
		}
		return height
	}
}
