package audio

import (
	"math"
	"math/rand/v2"
)

// timbre is how an instrument's strings are plucked.
type timbre struct {
	place   float64 // along the string: near the bridge is nasal, the middle is round
	scratch float64 // the plectrum's noise
}

var (
	harp = timbre{place: 0.3, scratch: 0.04}
	oud  = timbre{place: 0.11, scratch: 0.12}
)

// pluck is a Karplus-Strong string that dies away in about the given time.
func (t timbre) pluck(random *rand.Rand, hz, seconds float64) signal {
	period := sampleRate / hz
	// Each trip blends in some of the previous sample, which dulls the string.
	// High strings make more trips a second, so they get less.
	blend := min(0.5, 110/hz)
	length := int(period - blend - 0.5)
	// An all-pass filter supplies the fraction of a sample that tunes the string.
	fraction := period - blend - float64(length)
	tuning := (1 - fraction) / (1 + fraction)
	keep := math.Pow(decayFactor(seconds), period)

	loop := t.pulledString(random, length)
	var previous, tunerIn, tunerOut float64
	return func() float64 {
		x := loop.oldest()
		dulled := (x + (previous-x)*blend) * keep
		tunerOut = tuning*(dulled-tunerOut) + tunerIn
		previous, tunerIn = x, dulled
		loop.push(tunerOut)
		return x
	}
}

// pulledString is the string's shape at its release. It starts at zero and
// sums to zero, so a note has neither a click nor an offset.
func (t timbre) pulledString(random *rand.Rand, length int) delay {
	loop := newDelay(length)
	roughness := 0.0
	for i := range length / 2 {
		along := 2 * float64(i) / float64(length)
		roughness += (between(random, -4, 4)*t.scratch - roughness) / 4
		height := min(along/t.place, (1-along)/(1-t.place)) * (1 + roughness)
		loop.samples[i], loop.samples[length-1-i] = height, -height
	}
	return loop
}
