// Package fx is fire, dust and sparks: a fixed pool of particles, drawn in two batches, and a flame shader.
package fx

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/rules"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

const poolSize = 1500

type particle struct {
	shape         sprites.Particle
	additive      bool
	at, velocity  geom.Vec
	gravity, drag float64
	size, growth  float64 // it ends at size times growth
	angle, spin   float64
	age, life     float64
	from, to      paint.Colour
}

// System is a scene's particles. Its zero value is ready, and its randomness is its own.
type System struct {
	live     []particle
	random   rules.Random
	vertices []ebiten.Vertex
}

// Between is a random number, for decoration only.
func (s *System) Between(low, high float64) float64 {
	return geom.Lerp(low, high, float64(s.random.Next()>>11)/(1<<53))
}

func (s *System) anyWay(low, high float64) geom.Vec {
	return geom.Polar(s.Between(low, high), s.Between(0, 2*math.Pi))
}

func (s *System) add(p particle) {
	if s.live == nil {
		s.live = make([]particle, 0, poolSize)
	}
	if len(s.live) < poolSize {
		p.angle = s.Between(0, 2*math.Pi)
		s.live = append(s.live, p)
	}
}

// Advance lets time pass, and reports whether there was anything to move.
func (s *System) Advance(dt float64) bool {
	moving, kept := len(s.live) > 0, s.live[:0]
	for _, p := range s.live {
		p.age += dt
		if p.age < p.life {
			p.velocity = p.velocity.Mul(1 / (1 + p.drag*dt))
			p.velocity.Y += p.gravity * dt
			p.at = p.at.Add(p.velocity.Mul(dt))
			p.angle += p.spin * dt
			kept = append(kept, p)
		}
	}
	s.live = kept
	return moving
}

var quadIndices = func() (indices []uint16) {
	for i := uint16(0); i < 4*poolSize; i += 4 {
		indices = append(indices, i, i+1, i+2, i+1, i+3, i+2)
	}
	return indices
}()

// Draw paints the particles from the sheet that sprites.Particles bakes.
func (s *System) Draw(screen *ebiten.Image, m ebiten.GeoM, sheet *ebiten.Image) {
	cell := float32(sheet.Bounds().Dy())
	for _, additive := range [...]bool{false, true} {
		s.vertices = s.vertices[:0]
		for i := range s.live {
			if p := &s.live[i]; p.additive == additive {
				s.vertices = p.appendQuad(s.vertices, &m, cell)
			}
		}
		op := ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
		if additive {
			op.Blend = ebiten.BlendLighter
		}
		if len(s.vertices) > 0 {
			screen.DrawTriangles(s.vertices, quadIndices[:len(s.vertices)/4*6], sheet, &op)
		}
	}
}

func (p *particle) appendQuad(vertices []ebiten.Vertex, m *ebiten.GeoM, cell float32) []ebiten.Vertex {
	t := p.age / p.life
	colour := p.from.Mix(p.to, t).Fade(min(1, t*14+0.2, (1-t)*2.5))
	across := geom.Polar(p.size*geom.Lerp(1, p.growth, t*(2-t))/2, p.angle)
	down := geom.V(-across.Y, across.X)
	if p.shape == sprites.Confetti {
		down = down.Mul(math.Cos(p.angle * 2.3)) // it flutters
	}
	for corner := range 4 {
		u, v := float64(corner%2), float64(corner/2)
		at := p.at.Add(across.Mul(2*u - 1)).Add(down.Mul(2*v - 1))
		x, y := m.Apply(at.X, at.Y)
		vertices = append(vertices, ebiten.Vertex{
			DstX: float32(x), DstY: float32(y), SrcX: (float32(p.shape) + float32(u)) * cell, SrcY: float32(v) * cell,
			ColorR: colour.R, ColorG: colour.G, ColorB: colour.B, ColorA: colour.A,
		})
	}
	return vertices
}
