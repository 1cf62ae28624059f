package audio

import (
	"math"
	"math/rand/v2"
)

// ease rises smoothly from 0 to 1 as t does, and is flat outside.
func ease(t float64) float64 {
	switch {
	case t >= 1:
		return 1
	case t <= 0:
		return 0
	}
	return t * t * (3 - 2*t)
}

// decayFactor is the loss at each sample that adds up to 50 dB in the given time.
func decayFactor(seconds float64) float64 {
	return math.Pow(10, -2.5/(seconds*sampleRate))
}

func (in signal) decay(seconds float64) signal {
	level, keep := 1.0, decayFactor(seconds)
	return func() float64 {
		level *= keep
		return in() * level
	}
}

// arch rises from silence and falls back, lingering in the tail.
func (in signal) arch(rise, fall float64) signal {
	t := 0.0
	return func() float64 {
		t += 1.0 / sampleRate
		remaining := ease(1 - (t-rise)/fall)
		return in() * ease(t/rise) * remaining * remaining
	}
}

// grains breaks a signal into bursts at random moments, most faint and a few
// loud: the stuff of fire, gravel and straw.
func (in signal) grains(random *rand.Rand, perSecond, seconds float64) signal {
	level, wait, keep := 0.0, 0, decayFactor(seconds)
	return func() float64 {
		if wait--; wait < 0 {
			strength := between(random, 0.3, 1)
			level = max(level, strength*strength)
			wait = sampleCount(random.ExpFloat64() / perSecond)
		}
		level *= keep
		return in() * level
	}
}

// waver makes the level rise and fall by depth, from 0 to 1.
func (in signal) waver(hz, depth float64) signal {
	wave := sine(hz)
	return func() float64 { return in() * (1 + depth*wave()) }
}
