//go:build !js

package input

import "pyramids/internal/geom"

// notches converts the engine's wheel offset, which is positive upwards.
func notches(offset float64, system string) float64 {
	if system == "darwin" {
		const pointsPerUnit = 10 // a Mac reports the distance that the fingers moved, in tens of points
		return -offset * pointsPerUnit / pointsPerNotch
	}
	return -geom.Clamp(offset, -3, 3)
}
