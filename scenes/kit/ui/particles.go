package ui

import (
	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites/fx"
)

// Particles makes the node that moves and shows a system.
func Particles(system *fx.System) *graph.Node {
	n := graph.Group()
	n.Tick = system.Advance
	n.Paint = func(c *graph.Canvas) {
		screen, matrix := c.Target()
		system.Draw(screen, matrix, c.Particles())
	}
	return n
}

// Fireworks adds a moment's worth of them, with confetti, all over a stage.
func Fireworks(particles *fx.System, size geom.Vec, dt float64) {
	particles.Confetti(geom.R(0, 0, size.X, size.Y), particles.Times(size.X/30, dt))
	for range particles.Times(3.5, dt) {
		at := geom.V(size.X*particles.Between(0.06, 0.94), size.Y*particles.Between(0.1, 0.5))
		particles.Firework(at, min(size.X, size.Y)*particles.Between(0.1, 0.18))
	}
}
