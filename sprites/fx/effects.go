package fx

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// Each effect is scaled to size, the width of the piece that it comes from.

var (
	hot   = paint.Hex(0xffe9a0)
	flame = paint.Hex(0xff7a1e)
	ember = paint.Hex(0xc42408)
	soot  = paint.Hex(0x2c2430)
	ash   = paint.Hex(0x8d8490)
)

// Times is how often to do something in dt so as to do it rate times a second.
func (s *System) Times(rate, dt float64) int { return int(rate*dt + s.Between(0, 1)) }

// Dust billows sideways from a line on the ground.
func (s *System) Dust(at geom.Vec, size float64, puffs int) {
	for range puffs {
		side := s.Between(-1, 1)
		s.add(particle{
			shape: sprites.Puff, at: at.Add(geom.V(side*size/2, 0)), velocity: geom.V(side*1.9, s.Between(-0.7, -0.1)).Mul(size),
			drag: 3, size: size * s.Between(0.3, 0.5), growth: 2.3, spin: side, life: s.Between(0.5, 1),
			from: sprites.Sandstone.Fade(0.6), to: sprites.Sandstone.Fade(0.15),
		})
	}
}

// Debris throws chips, at force sizes a second.
func (s *System) Debris(at geom.Vec, size, force float64, chips int, colour paint.Colour) {
	for range chips {
		shade := colour.Darker(s.Between(0, 0.45))
		s.add(particle{
			shape: sprites.Chip, at: at.Add(s.anyWay(0, size*0.45)), velocity: s.anyWay(0.3, 1).Add(geom.V(0, -0.5)).Mul(size * force),
			gravity: size * 11, size: size * s.Between(0.1, 0.26), growth: 0.8, spin: s.Between(-9, 9), life: s.Between(0.5, 1),
			from: shade, to: shade,
		})
	}
}

// Embers rise from something burning.
func (s *System) Embers(at geom.Vec, size float64, count int) {
	for range count {
		s.add(particle{
			shape: sprites.Glow, additive: true, at: at.Add(s.anyWay(0, size*0.5)),
			velocity: geom.V(s.Between(-0.5, 0.5), s.Between(-2.2, -0.7)).Mul(size), gravity: -size * 0.4, drag: 0.7,
			size: size * s.Between(0.08, 0.24), growth: 0.4, life: s.Between(0.6, 1.7), from: hot, to: ember,
		})
	}
}

// Smoke drifts up, dark from a fire and pale from the die.
func (s *System) Smoke(at geom.Vec, size float64, puffs int, pale bool) {
	colour := soot
	if pale {
		colour = ash.Lighter(0.4)
	}
	for range puffs {
		s.add(particle{
			shape: sprites.Puff, at: at.Add(s.anyWay(0, size*0.3)), velocity: geom.V(s.Between(-0.2, 0.45), s.Between(-1.3, -0.6)).Mul(size),
			drag: 0.4, size: size * s.Between(0.4, 0.7), growth: 2.6, spin: s.Between(-0.8, 0.8), life: s.Between(1, 1.9),
			from: colour.Fade(0.55), to: ash.Fade(0.15),
		})
	}
}

// Sparks burst outwards.
func (s *System) Sparks(at geom.Vec, size float64, count int, colour paint.Colour) {
	for range count {
		s.add(particle{
			shape: sprites.Spark, additive: true, at: at, velocity: s.anyWay(0.8, 3.2).Mul(size), gravity: size * 1.2, drag: 2.6,
			size: size * s.Between(0.16, 0.36), growth: 0.3, spin: s.Between(-3, 3), life: s.Between(0.4, 0.9),
			from: colour.Lighter(0.5), to: colour,
		})
	}
}

// Ring spreads from a point to a width.
func (s *System) Ring(at geom.Vec, width float64, colour paint.Colour) {
	s.add(particle{shape: sprites.Shock, additive: true, at: at, size: width / 8, growth: 8, life: 0.55, from: colour, to: colour.Fade(0.3)})
}

// Blast is a fireball with its shock ring and smoke.
func (s *System) Blast(at geom.Vec, size float64) {
	s.Ring(at, size*7.5, hot)
	s.Smoke(at, size*1.5, 8, false)
	for range 22 {
		s.add(particle{
			shape: sprites.Puff, additive: true, at: at, velocity: s.anyWay(0.5, 6).Mul(size), gravity: -size * 2, drag: 4.5,
			size: size * s.Between(0.6, 1), growth: 2, spin: s.Between(-2, 2), life: s.Between(0.5, 1),
			from: flame.Mix(hot, s.Between(0, 0.4)).Fade(0.5), to: ember.Fade(0.4),
		})
	}
	s.Sparks(at, size*2, 26, flame)
	s.Embers(at, size*1.8, 20)
}

var festive = []paint.Colour{sprites.Gold, sprites.Turquoise, sprites.Amber, sprites.Ivory, sprites.Violet, sprites.Carnelian.Lighter(0.2)}

func (s *System) festiveColour() paint.Colour { return festive[s.random.Below(len(festive))] }

// Firework blooms at a point.
func (s *System) Firework(at geom.Vec, size float64) {
	colour := s.festiveColour()
	s.add(particle{shape: sprites.Glow, additive: true, at: at, size: size * 2, growth: 2, life: 0.5, from: colour.Fade(0.4), to: colour.Fade(0)})
	for i := range 60 {
		s.add(particle{
			shape: sprites.Spark, additive: true, at: at, velocity: geom.Polar(size*(1.6+1.3*float64(i%3))*s.Between(0.9, 1.1), float64(i)*math.Pi/30),
			gravity: size * 0.7, drag: 2, size: size * 0.26, growth: 0.35, spin: 2, life: s.Between(1, 1.6), from: colour.Fade(0.8), to: colour,
		})
	}
}

// Confetti falls across an area from above it.
func (s *System) Confetti(area geom.Rect, count int) {
	for range count {
		colour := s.festiveColour()
		s.add(particle{
			shape: sprites.Confetti, at: area.At(s.Between(0, 1), -0.02), velocity: geom.V(s.Between(-70, 70), s.Between(40, 200)),
			gravity: area.H * 0.3, drag: 1, size: s.Between(13, 22), growth: 1, spin: s.Between(-5, 5), life: s.Between(2.6, 4),
			from: colour, to: colour,
		})
	}
}
