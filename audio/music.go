package audio

import (
	"math/rand/v2"
	"slices"
)

const (
	musicRoomSeconds = 2.8
	musicEcho        = 0.4
	stringLevel      = 0.075
	droneLevel       = 0.008
	// droneRiseSamples lets the music steal in.
	droneRiseSamples = 4 * sampleRate
)

// music performs the tune over a drone. It holds only the strings that are
// ringing and the rest of one phrase.
type music struct {
	random   *rand.Rand
	tune     tune
	upcoming []note
	wait     int // samples until the next note
	ringing  []ringingString
	drone    signal
	elapsed  float64 // in samples
	room     *room
}

type ringingString struct {
	source      signal
	left, right float64
	remaining   int
}

func newMusic(random *rand.Rand) *music {
	return &music{
		random: random,
		tune:   tune{random: random},
		wait:   sampleCount(2),
		drone:  drone(),
		room:   newRoom(musicRoomSeconds),
	}
}

// drone is an open fifth whose notes swell at rates that never line up.
func drone() signal {
	low := reed((tonic - octave).hz()).waver(0.043, 0.3)
	middle := reed(tonic.hz()*1.001).waver(0.067, 0.5)
	return low.plus(middle).below(380).plus(sine(tonic.hz()*1.5).waver(0.029, 0.9).below(150))
}

func (m *music) render(block []frame) {
	for m.wait -= len(block); m.wait <= 0; {
		m.playNextNote()
	}
	for i := range block {
		m.elapsed++
		x := m.drone() * droneLevel * ease(m.elapsed/droneRiseSamples)
		block[i] = frame{x, x}
	}
	for i := range m.ringing {
		m.ringing[i].addTo(block)
	}
	m.ringing = slices.DeleteFunc(m.ringing, func(s ringingString) bool { return s.remaining <= 0 })
	for i, f := range block {
		echo := m.room.reflect((f.left + f.right) / 2 * musicEcho)
		block[i] = frame{f.left + echo.left, f.right + echo.right}
	}
}

func (m *music) playNextNote() {
	if len(m.upcoming) == 0 {
		m.upcoming = m.tune.nextPhrase()
	}
	n := m.upcoming[0]
	m.upcoming = m.upcoming[1:]
	m.wait += sampleCount(n.untilNext)

	source, pan := n.instrument.pluck(m.random, n.pitch.hz(), n.rings), 0.3
	if n.instrument == oud {
		// An oud's strings come in pairs, never quite in unison.
		source, pan = source.plus(oud.pluck(m.random, n.pitch.hz()*1.002, n.rings)), -0.2
	}
	level := n.strength * stringLevel
	m.ringing = append(m.ringing, ringingString{source, level * (1 - pan), level * (1 + pan), sampleCount(n.rings)})
}

func (s *ringingString) addTo(block []frame) {
	const dampSamples = 0.2 * sampleRate
	for i := range block {
		x := s.source() * ease(float64(s.remaining)/dampSamples)
		block[i].left += x * s.left
		block[i].right += x * s.right
		s.remaining--
	}
}
