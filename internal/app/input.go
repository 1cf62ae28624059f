//go:build !js

package app

import "pyramids/scenes/kit/input"

func (g *game) poll() input.Frame { return g.device.Poll(g.stage) }

// listen has nothing to do: a window's input can wait for the next frame.
func (*game) listen() {}
