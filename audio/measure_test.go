package audio

import (
	"encoding/binary"
	"math"
	"sync"
	"testing"
)

var fullBank = sync.OnceValue(func() *bank {
	var b bank
	b.synthesise(math.MaxInt)
	return &b
})

func testMixer(effects, music float64) *mixer {
	var c controls
	c.effects.set(effects)
	c.music.set(music)
	return newMixer(&c, fullBank(), 1)
}

func samplesOf(sound Sound) []float64 {
	c := fullBank().clip(sound)
	samples := make([]float64, len(c.samples))
	for i, x := range c.samples {
		samples[i] = float64(x) * c.gain
	}
	return samples
}

// listen reads the mixer as the device does, and returns the left channel.
func listen(t *testing.T, m *mixer, seconds float64) []float64 {
	t.Helper()
	var samples []float64
	buffer := make([]byte, 4096)
	for len(samples) < sampleCount(seconds) {
		n, err := m.Read(buffer)
		if err != nil || n == 0 || n%bytesPerFrame != 0 {
			t.Fatalf("Read = %d, %v", n, err)
		}
		for i := 0; i < n; i += bytesPerFrame {
			samples = append(samples, float64(math.Float32frombits(binary.LittleEndian.Uint32(buffer[i:]))))
		}
	}
	return samples
}

// peak is infinite if any sample is not a number.
func peak(samples []float64) (highest float64) {
	for _, x := range samples {
		if math.IsNaN(x) {
			return math.Inf(1)
		}
		highest = max(highest, math.Abs(x))
	}
	return highest
}

func mean(samples []float64) (sum float64) {
	for _, x := range samples {
		sum += x
	}
	return sum / float64(len(samples))
}

func energy(samples []float64) (sum float64) {
	for _, x := range samples {
		sum += x * x
	}
	return sum
}

// shareNear is the fraction of the energy within about an octave of a pitch.
func shareNear(samples []float64, hz float64) float64 {
	f := newFilter(hz, 1)
	inBand := make([]float64, len(samples))
	for i, x := range samples {
		_, inBand[i] = f.split(x)
	}
	return energy(inBand) / energy(samples)
}

func largestStep(samples []float64) (largest float64) {
	for i := 1; i < len(samples); i++ {
		largest = max(largest, math.Abs(samples[i]-samples[i-1]))
	}
	return largest
}
