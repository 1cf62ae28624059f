package ui

import (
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
