package audio

import "math"

// flatQ gives a filter no resonant peak.
const flatQ = math.Sqrt2 / 2

// filter is a two-pole state-variable filter, which stays stable while swept.
type filter struct {
	slope, damping, scale float64
	bandState, lowState   float64
}

func newFilter(hz, q float64) filter {
	f := filter{damping: 1 / q}
	f.tune(hz)
	return f
}

func (f *filter) tune(hz float64) {
	f.slope = math.Tan(math.Pi * hz / sampleRate)
	f.scale = 1 / (1 + f.slope*(f.slope+f.damping))
}

func (f *filter) split(x float64) (low, band float64) {
	band = (f.bandState + f.slope*(x-f.lowState)) * f.scale
	low = f.lowState + f.slope*band
	f.bandState = 2*band - f.bandState
	f.lowState = 2*low - f.lowState
	return low, band
}

func (f *filter) highPass(x float64) float64 {
	low, band := f.split(x)
	return x - low - f.damping*band
}

// noiseGain restores white noise to its level before the filter, so that the
// gains in a recipe mean the same at every pitch.
func (f *filter) noiseGain() float64 {
	return math.Sqrt(f.damping / (f.slope * f.scale))
}

// below keeps what lies under a pitch.
func (in signal) below(hz float64) signal {
	f := newFilter(hz, flatQ)
	return func() float64 {
		low, _ := f.split(in())
		return low
	}
}

// around keeps the noise near a pitch; the higher q, the more it rings.
func (in signal) around(hz, q float64) signal {
	f := newFilter(hz, q)
	gain := f.noiseGain()
	return func() float64 {
		_, band := f.split(in())
		return band * gain
	}
}

// sweep is around with a pitch that moves over the given time.
func (in signal) sweep(fromHz, toHz, seconds, q float64) signal {
	const retuneEvery = 32
	f := newFilter(fromHz, q)
	elapsed, gain := 0, 0.0
	return func() float64 {
		if elapsed%retuneEvery == 0 {
			f.tune(fromHz * math.Pow(toHz/fromHz, min(float64(elapsed)/(seconds*sampleRate), 1)))
			gain = f.noiseGain()
		}
		elapsed++
		_, band := f.split(in())
		return band * gain
	}
}
