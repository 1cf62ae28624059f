package app

import "pyramids/scenes/input"

// listen steps the stage from within the page's events, so that what a button does is part of the player's gesture.
func (g *game) listen() {
	g.device.Listen(g.stage, func(f input.Frame) {
		defer rescue(&g.stop)
		if g.stop == nil {
			g.stage.Step(f)
		}
	})
}
