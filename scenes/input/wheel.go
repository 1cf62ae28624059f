package input

import "pyramids/internal/geom"

// pointsPerNotch is how far a page scrolls for one notch of the wheel.
const pointsPerNotch = 48

// notches converts the engine's wheel offset, which is positive upwards.
func notches(offset float64, system string) float64 {
	if system == "darwin" {
		const pointsPerUnit = 10 // a Mac reports the distance that the fingers moved, in tens of points
		return -offset * pointsPerUnit / pointsPerNotch
	}
	return -geom.Clamp(offset, -3, 3)
}
