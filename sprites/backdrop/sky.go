package backdrop

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

func (v *vista) sky() {
	first, end := v.rows(0, v.horizon)
	row := make([]paint.Colour, v.Image.Rect.Dx())
	for y := first; y < end; y++ {
		v.sweep(row, v.skyRow(float64(y)+0.5))
		v.lay(y, row)
	}
}

// skyRow gives the colours along the sky at a height.
func (v *vista) skyRow(y float64) func(x float64) paint.Colour {
	t := paint.Unit(y / v.horizon)
	cool, warm := skyRamp(t, v.light.cool), skyRamp(t, v.light.warm)
	cloudy := paint.Ease(v.light.cloudFrom, 2*v.light.cloudFrom, t) * paint.Ease(1, 0.85, t)
	// Clouds crowd together towards the horizon, as in perspective.
	depth := 9 * math.Sqrt(v.horizon/v.unit/0.52) / (1.42 - t)
	return func(x float64) paint.Colour {
		across, away := (x-v.sun.X)/(0.25*v.w+0.2*v.unit), geom.V(x, y).Sub(v.sun).Mul(1/v.unit)
		warmth := 1 / (1 + 1.6*across*across)
		c := cool.Mix(warm, warmth)
		if v.light.moon {
			c = v.milkyWay(c, x, y)
		} else if cloudy > 0 {
			u := away.X * 2.3
			density := 0.58*paint.Noise(u+11.3, depth+0.5*u) + 0.28*paint.Noise(2.7*u+5, 2.6*depth+u) +
				0.14*paint.Noise(8*u, 6.5*depth+2*u)
			glow := v.light.cloudFar.Mix(v.light.cloudLit, warmth*t*t)
			c = c.Mix(glow, 0.62*cloudy*t*paint.Ease(0.52, 0.72, density))
			c = c.Mix(cool, 0.5*cloudy*paint.Ease(0.66, 0.85, density))
		}
		halo := 1 / (1 + v.light.haloFall*away.Dot(away))
		return c.Mix(v.light.halo, 0.85*halo*halo)
	}
}

// skyRamp averages nearby points of a ramp, as the eye sees a line at each of its corners.
func skyRamp(t float64, colours []paint.Colour) paint.Colour {
	return paint.Ramp(t-0.05, colours...).Mix(paint.Ramp(t+0.05, colours...), 0.5).Mix(paint.Ramp(t, colours...), 0.34)
}

func (v *vista) stars() {
	reach := 0.012 * v.unit
	if !v.shows(0, 0.75*v.horizon+reach) {
		return
	}
	for i := range int(v.light.starlight * min(900, 420*v.w*v.horizon/(v.unit*v.unit))) {
		t := paint.Hash(i, 2)
		at := geom.V(paint.Hash(i, 1)*v.w, 0.75*t*v.horizon)
		if !v.shows(at.Y-reach, at.Y+reach) {
			continue
		}
		rank := math.Pow(paint.Hash(i, 3), 6) * (1 - 0.3*t)
		light := sprites.Ivory.Mix(paint.Hex(0xa9bcff), paint.Hash(i, 4)).Fade((0.35 + 0.6*rank) * paint.Ease(1, 0.3, t))
		v.Fill(paint.Circle(at.X, at.Y, (0.0007+0.001*rank)*v.unit), light)
		if rank > 0.76 {
			v.Fill(paint.Circle(at.X, at.Y, reach/2), paint.Radial(at.X, at.Y, reach/2, light.Fade(0.3), light.Fade(0.07), light.Fade(0)))
			v.Fill(paint.Spark(0.03).Scaled(0.7*reach, 0.7*reach).Moved(at.X, at.Y), light.Fade(0.6))
		}
	}
}

func (v *vista) sunDisc() {
	radius := v.light.radius * v.unit
	if v.light.corona && v.shows(v.sun.Y-coronaReach*radius, v.sun.Y+coronaReach*radius) {
		v.corona(radius)
	}
	if v.shows(v.sun.Y-radius, v.sun.Y+radius) {
		v.Fill(paint.Circle(v.sun.X, v.sun.Y, radius),
			paint.Linear(0, v.sun.Y-radius, 0, v.sun.Y+radius, v.light.disc...))
		if v.light.moon {
			v.moonSeas(radius)
		}
	}
}

// coronaReach is in radii of the sun.
const coronaReach = 3.2

func (v *vista) corona(radius float64) {
	v.Fill(paint.Circle(v.sun.X, v.sun.Y, coronaReach*radius), paint.Shader(func(p geom.Vec) paint.Colour {
		away := p.Sub(v.sun).Mul(1 / radius)
		distance := max(away.Len(), 1)
		streamer := paint.Noise(9+4*away.X/distance, 9+4*away.Y/distance)
		glow := paint.Unit(1 - (distance-1)/((coronaReach-1)*(0.45+0.55*streamer)))
		return sprites.Ivory.Fade(glow * glow * glow)
	}))
}
