package app

import (
	"pyramids/internal/dom"
	"pyramids/scenes/kit/input"
)

func (g *game) poll() input.Frame {
	f := g.device.Poll(g.stage)
	if len(f.Keys) > 0 && dom.Prompting() { // a gamepad cannot work a prompt, so any button puts it away
		closePrompt()
		f.Keys = nil
	}
	return f
}

// listen steps the stage from within the page's events, so that what a button does is part of the player's gesture.
func (g *game) listen() {
	g.device.Listen(g.stage, func(f input.Frame) {
		defer rescue(&g.stop)
		if g.stop == nil {
			g.step(f)
		}
	})
}
