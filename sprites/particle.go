package sprites

import "image"

// Particle is a white or grey shape, to be tinted.
type Particle uint8

// The particles, in the order of their cells.
const (
	Glow Particle = iota
	Puff
	Spark
	Chip
	Confetti
	Shock
	ParticleKinds
)

// Particles is one row of square cells.
func Particles(cell int) *image.RGBA { return iconDisc(cell*int(ParticleKinds), cell, White) }
