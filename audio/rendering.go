package audio

import (
	"math"
	"math/rand/v2"
)

const (
	// maxPeak keeps a lone effect under the limiter's knee.
	maxPeak = 0.75
	// earSmoothing averages power over about as long as the ear does.
	earSmoothing = 1 / (0.1 * sampleRate)
	// clipFadeSamples takes out what the filters leave at the end of a clip.
	clipFadeSamples = 0.01 * sampleRate
)

// clip is a finished effect.
type clip struct {
	samples []float32
	gain    float64 // brings the samples to the recipe's loudness
}

// at reads between two samples, so that a clip can play at any pitch.
func (c *clip) at(position float64) float64 {
	i := int(position)
	a, b := float64(c.samples[i]), float64(c.samples[i+1])
	return (a + (b-a)*(position-float64(i))) * c.gain
}

// rendering turns a score into a clip one block at a time. It measures as it
// goes, so that no step has to visit the whole sound.
type rendering struct {
	layers               []layer
	samples              []float32
	done                 int
	subsonic, bass       filter
	targetLevel          float64
	peak, power, loudest float64
}

func newRendering(sound Sound) *rendering {
	s := score{random: rand.New(rand.NewPCG(uint64(sound), 13))}
	recipes[sound].write(&s)
	return &rendering{
		layers:      s.layers,
		samples:     make([]float32, s.length()+clipFadeSamples),
		subsonic:    newFilter(28, flatQ),
		bass:        newFilter(120, flatQ),
		targetLevel: math.Pow(10, recipes[sound].decibels/20),
	}
}

func (r *rendering) isDone() bool { return r.done == len(r.samples) }

// advance renders one block and returns how many samples that took.
func (r *rendering) advance() (work int) {
	var buffer [blockFrames]float64
	block := buffer[:min(blockFrames, len(r.samples)-r.done)]
	for _, l := range r.layers {
		work += l.addTo(block, r.done)
	}
	for _, x := range block {
		x = r.subsonic.highPass(x)
		x *= ease(float64(len(r.samples)-1-r.done) / clipFadeSamples)
		r.measure(x)
		r.samples[r.done] = float32(x)
		r.done++
	}
	return work + len(block)
}

// measure ignores deep bass, as ears and small speakers do.
func (r *rendering) measure(x float64) {
	heard := r.bass.highPass(x)
	r.power += (heard*heard - r.power) * earSmoothing
	r.loudest = max(r.loudest, r.power)
	r.peak = max(r.peak, math.Abs(x))
}

func (r *rendering) clip() *clip {
	return &clip{samples: r.samples, gain: min(r.targetLevel/math.Sqrt(r.loudest), maxPeak/r.peak)}
}
