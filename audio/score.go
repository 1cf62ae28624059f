package audio

import "math/rand/v2"

// score is an effect written as layers. Times are in seconds, pitches in hertz.
type score struct {
	random *rand.Rand
	layers []layer
}

// layer is a signal that sounds from one sample up to another.
type layer struct {
	start, end int
	gain       float64
	source     signal
}

func (s *score) add(at, seconds, gain float64, source signal) {
	s.layers = append(s.layers, layer{sampleCount(at), sampleCount(at + seconds), gain, source})
}

// hit adds a signal that starts at once and dies away within the given time.
func (s *score) hit(at, seconds, gain float64, source signal) {
	s.add(at, seconds, gain, source.decay(seconds))
}

// swell adds a signal that rises for one time and falls for another.
func (s *score) swell(at, rise, fall, gain float64, source signal) {
	s.add(at, rise+fall, gain, source.arch(rise, fall))
}

func (s *score) noise() signal { return noise(s.random) }

func (s *score) length() (samples int) {
	for _, l := range s.layers {
		samples = max(samples, l.end)
	}
	return samples
}

// addTo adds the layer's share of a block that begins at the given sample, and
// returns the size of that share. Both ends are faded, so no layer can click.
func (l layer) addTo(block []float64, blockStart int) int {
	const fadeIn = 0.0004 * sampleRate
	fadeOut := float64(l.end-l.start) / 5
	from, to := max(l.start, blockStart), min(l.end, blockStart+len(block))
	for i := from; i < to; i++ {
		fade := ease(float64(i-l.start)/fadeIn) * ease(float64(l.end-i)/fadeOut)
		block[i-blockStart] += l.source() * l.gain * fade
	}
	return max(to-from, 0)
}
