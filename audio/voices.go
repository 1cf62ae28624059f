package audio

import (
	"math/rand/v2"
	"slices"
)

const (
	maxVoices = 24
	// maxRepeats is how many copies of one sound may overlap.
	maxRepeats  = 4
	releaseStep = 1 / (0.02 * sampleRate)
	// effectsRoomSeconds is the time the effects' room takes to fall by 60 dB.
	effectsRoomSeconds = 1.3
)

// voices are the effects that are playing now.
type voices struct {
	bank     *bank
	random   *rand.Rand
	playing  []voice // oldest first
	room     *room
	tailLeft int // frames until the room is silent and can be skipped
}

// voice is one playing of a clip.
type voice struct {
	sound           Sound
	clip            *clip
	position, speed float64
	level           float64
	released        bool // it is fading out to make way for a repeat
}

func newVoices(bank *bank, random *rand.Rand) *voices {
	return &voices{bank: bank, random: random, room: newRoom(effectsRoomSeconds)}
}

func (vs *voices) areSounding() bool {
	return len(vs.playing) > 0 || vs.tailLeft > 0
}

// startAll starts every sound whose bit is set.
func (vs *voices) startAll(requested uint64) {
	for sound := range soundCount {
		if requested&(1<<sound) != 0 {
			vs.start(sound)
		}
	}
}

func (vs *voices) start(sound Sound) {
	clip := vs.bank.clip(sound)
	if clip == nil || len(vs.playing) == maxVoices {
		return
	}
	copies := 1
	for i := len(vs.playing) - 1; i >= 0; i-- {
		if v := &vs.playing[i]; v.sound == sound {
			copies++
			v.released = v.released || copies > maxRepeats
		}
	}
	speed := 1 + recipes[sound].pitchSpread*between(vs.random, -1, 1)
	vs.playing = append(vs.playing, voice{sound: sound, clip: clip, speed: speed, level: 1})
}

func (vs *voices) render(block []frame) {
	var dry, toRoom [blockFrames]float64
	vs.tailLeft -= len(block)
	for i := range vs.playing {
		vs.playing[i].addTo(dry[:len(block)], toRoom[:])
		vs.tailLeft = sampleCount(effectsRoomSeconds)
	}
	vs.playing = slices.DeleteFunc(vs.playing, func(v voice) bool { return v.isOver() })
	for i := range block {
		echo := vs.room.reflect(toRoom[i])
		block[i] = frame{dry[i] + echo.left, dry[i] + echo.right}
	}
}

func (v *voice) isOver() bool {
	return v.level <= 0 || int(v.position)+1 >= len(v.clip.samples)
}

func (v *voice) addTo(dry, toRoom []float64) {
	echo := recipes[v.sound].echo
	for i := 0; i < len(dry) && !v.isOver(); i++ {
		x := v.clip.at(v.position) * v.level
		dry[i] += x
		toRoom[i] += x * echo
		v.position += v.speed
		if v.released {
			v.level -= releaseStep
		}
	}
}
