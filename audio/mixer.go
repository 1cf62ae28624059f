package audio

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

const (
	blockFrames   = 256
	bytesPerFrame = 8
	// fadeStep makes a full change of volume take 50 ms, too slow to click.
	fadeStep = 1 / (0.05 * sampleRate)
)

// frame is one instant of stereo sound.
type frame struct{ left, right float64 }

// mixer is the endless stream that the device reads, on a goroutine of its own.
type mixer struct {
	controls               *controls
	effects                *voices
	music                  *music // nil where it is played apart
	effectsGain, musicGain float64
	limiter                limiter
	sum, part              [blockFrames]frame
}

func newMixer(controls *controls, bank *bank, seed uint64) *mixer {
	return &mixer{
		controls:    controls,
		effects:     newVoices(bank, rand.New(rand.NewPCG(seed, 1))),
		music:       newMusic(rand.New(rand.NewPCG(seed, 2))),
		effectsGain: controls.effects.gain(),
	}
}

// Read gives at most one block. The driver reads until its buffer is full, and
// a long read could overfill it and double the delay.
func (m *mixer) Read(p []byte) (int, error) {
	block := m.mix(min(len(p)/bytesPerFrame, blockFrames))
	for i, f := range block {
		binary.LittleEndian.PutUint32(p[i*bytesPerFrame:], math.Float32bits(float32(f.left)))
		binary.LittleEndian.PutUint32(p[i*bytesPerFrame+4:], math.Float32bits(float32(f.right)))
	}
	return len(block) * bytesPerFrame, nil
}

// mix returns the next frames, which are valid until the next call.
func (m *mixer) mix(frames int) []frame {
	sum, part := m.sum[:frames], m.part[:frames]
	clear(sum)

	m.effects.startAll(m.controls.requested.Swap(0))
	if target := m.controls.effects.gain(); m.effects.areSounding() {
		m.effects.render(part)
		m.effectsGain = addFaded(sum, part, m.effectsGain, target)
	} else {
		m.effectsGain = target
	}
	if target := m.controls.music.gain(); m.music != nil && (target > 0 || m.musicGain > 0) {
		m.music.render(part)
		m.musicGain = addFaded(sum, part, m.musicGain, target)
	}
	m.limiter.apply(sum)
	return sum
}

// addFaded adds part to sum while gain moves toward target, and returns the
// gain it reached.
func addFaded(sum, part []frame, gain, target float64) float64 {
	for i, f := range part {
		if gain < target {
			gain = min(gain+fadeStep, target)
		} else if gain > target {
			gain = max(gain-fadeStep, target)
		}
		sum[i].left += f.left * gain
		sum[i].right += f.right * gain
	}
	return gain
}
