package sprites

import (
	"image"
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// Particle is a white or grey shape, to be tinted.
type Particle uint8

// The particles, in the order of their cells.
const (
	Glow     Particle = iota // soft round light
	Puff                     // smoke or dust
	Spark                    // a four-point star
	Chip                     // angular debris
	Confetti                 // a paper strip
	Shock                    // a thin ring
	ParticleKinds
)

// Particles is one row of square cells, each with a clear border so that filtering cannot mix them.
func Particles(cell int) *image.RGBA {
	c := paint.New(cell*int(ParticleKinds), cell, 1)
	half := float64(cell) / 2
	radius := 0.94*half - 1
	if radius <= 0 {
		return c.Image
	}
	for kind := range ParticleKinds {
		centre := geom.V(float64(2*kind+1)*half, half)
		kind.draw(func(shape *paint.Path, b paint.Brush) {
			c.Fill(shape.Scaled(radius, radius).Moved(centre.X, centre.Y),
				paint.Shader(func(p geom.Vec) paint.Colour { return b.At(p.Sub(centre).Mul(1 / radius)) }))
		})
	}
	return c.Image
}

// draw fills the particle's shapes, which lie within the unit circle.
func (p Particle) draw(fill func(*paint.Path, paint.Brush)) {
	disc := paint.Circle(0, 0, 1)
	switch p {
	case Glow:
		fill(disc, particleGlow(1))
	case Puff:
		fill(disc, paint.Shader(particlePuff))
	case Spark:
		fill(disc, particleGlow(0.4))
		fill(paint.Spark(0.03), White)
	case Chip:
		fill(paint.Polygon(-0.85, -0.1, -0.3, -0.75, 0.55, -0.6, 0.9, 0.15, 0.2, 0.8, -0.55, 0.55), White.Darker(0.45))
		fill(paint.Polygon(-0.85, -0.1, -0.3, -0.75, 0.1, 0.15, -0.55, 0.55), White.Darker(0.22))
		fill(paint.Polygon(-0.3, -0.75, 0.55, -0.6, 0.62, -0.02, 0.1, 0.15, -0.35, -0.1), White)
	case Confetti:
		fill(paint.From(-0.8, -0.22).Cubic(-0.3, -0.6, 0.3, -0.1, 0.8, -0.42).Line(0.8, 0.22).Cubic(0.3, 0.54, -0.3, 0.04, -0.8, 0.42),
			paint.Linear(-0.8, 0, 0.8, 0, White.Darker(0.15), White, White.Darker(0.22), White))
	case Shock:
		fill(disc, paint.Shader(func(at geom.Vec) paint.Colour {
			r := at.Len()
			return White.Fade(paint.Ease(1, 0.95, r) * (0.7*paint.Ease(0.88, 0.95, r) + 0.3*paint.Ease(0.6, 0.95, r)))
		}))
	}
}

func particleGlow(strength float64) paint.Shader {
	return func(p geom.Vec) paint.Colour {
		left := paint.Unit(1 - p.Dot(p))
		return White.Fade(strength * left * left / (1 + 3*p.Dot(p)))
	}
}

// particlePuff is a heap of soft balls, each lit from above.
func particlePuff(p geom.Vec) paint.Colour {
	rough := paint.Noise(p.X*4+9, p.Y*4+9) + 0.5*paint.Noise(p.X*9, p.Y*9) - 0.75
	clearness, light := 1.0, 0.85
	for i := range 8 {
		centre, radius := geom.Polar(0.42, float64(i)*2*math.Pi/7), 0.38+0.15*paint.Hash(i, 5)
		if i == 7 {
			centre, radius = geom.Vec{}, 0.58
		}
		d := p.Sub(centre).Mul(1 / radius)
		density := 0.8 * paint.Ease(1, 0.35, d.Len()+0.22*rough)
		clearness *= 1 - density
		light = geom.Lerp(light, 0.88-0.24*d.Y-0.1*d.X, density)
	}
	return White.Darker(paint.Unit(1 - light - 0.05*rough)).Fade(1 - clearness)
}
