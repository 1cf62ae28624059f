package audio

import (
	"math"
	"math/rand/v2"
	"sync"
)

// signal gives its next sample on each call. Sources have a level near 1.
type signal func() float64

func sampleCount(seconds float64) int { return int(seconds * sampleRate) }

func between(random *rand.Rand, low, high float64) float64 {
	return low + (high-low)*random.Float64()
}

func noise(random *rand.Rand) signal {
	return func() float64 { return between(random, -math.Sqrt(3), math.Sqrt(3)) }
}

// sine turns a point around a circle, which is cheaper than math.Sin.
func sine(hz float64) signal {
	sin, cos := math.Sincos(2 * math.Pi * hz / sampleRate)
	x, y := 1.0, 0.0
	return func() float64 {
		x, y = x*cos-y*sin, x*sin+y*cos
		return y
	}
}

// glide is a sine whose pitch settles from one value to another, as a drum's does.
func glide(fromHz, toHz, seconds float64) signal {
	phase, offset, keep := 0.0, fromHz-toHz, decayFactor(seconds)
	return func() float64 {
		phase += 2 * math.Pi * (toHz + offset) / sampleRate
		offset *= keep
		return math.Sin(phase)
	}
}

const reedCycleSamples = 512

// reedCycle is a sawtooth with too few harmonics to alias.
var reedCycle = sync.OnceValue(func() *[reedCycleSamples + 1]float64 {
	var cycle [reedCycleSamples + 1]float64
	for i := range cycle {
		for harmonic := 1.0; harmonic <= 12; harmonic++ {
			cycle[i] += math.Sin(2*math.Pi*harmonic*float64(i)/reedCycleSamples) / harmonic
		}
	}
	return &cycle
})

// reed is a buzzing tone, which a filter makes into a horn or a drone.
func reed(hz float64) signal {
	cycle, position, step := reedCycle(), 0.0, hz*reedCycleSamples/sampleRate
	return func() float64 {
		position += step
		if position >= reedCycleSamples {
			position -= reedCycleSamples
		}
		i := int(position)
		return cycle[i] + (cycle[i+1]-cycle[i])*(position-float64(i))
	}
}

func (in signal) plus(other signal) signal {
	return func() float64 { return in() + other() }
}

// overdrive flattens the peaks of a loud signal.
func (in signal) overdrive(gain float64) signal {
	return func() float64 { return math.Tanh(in() * gain) }
}
