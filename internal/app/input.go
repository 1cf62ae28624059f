//go:build !js

package app

// listen has nothing to do: a window's input can wait for the next frame.
func (*game) listen() {}
