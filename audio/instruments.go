package audio

// mode is one way in which a struck body rings, relative to its lowest.
type mode struct{ pitch, gain, life float64 }

// The modes of a body are what tell its material.
var (
	plank    = []mode{{1, 1, 1}, {1.58, 0.5, 0.7}, {2.76, 0.55, 0.5}, {4.1, 0.25, 0.3}, {5.4, 0.15, 0.2}}
	pebble   = []mode{{1, 1, 1}, {1.37, 0.8, 0.8}, {1.93, 0.7, 0.7}, {2.61, 0.5, 0.5}, {3.3, 0.3, 0.4}}
	chimeBar = []mode{{1, 1, 1}, {1.003, 0.4, 0.9}, {2.76, 0.22, 0.4}, {5.4, 0.07, 0.15}}
	gong     = []mode{{1, 1, 1}, {1.02, 0.6, 1}, {1.42, 0.7, 0.8}, {2.13, 0.6, 0.7}, {2.9, 0.4, 0.6}, {4.2, 0.3, 0.4}}
	drumSkin = []mode{{1, 1, 1}, {1.59, 0.6, 0.6}, {2.14, 0.4, 0.45}, {2.65, 0.3, 0.3}}
)

// strike rings a body, with the brief noise of the contact.
func (s *score) strike(at, seconds, gain, hz float64, body []mode) {
	for _, m := range body {
		s.hit(at, seconds*m.life, gain*m.gain, sine(hz*m.pitch))
	}
	s.hit(at, 0.012, gain*0.4, s.noise().around(min(hz*4, 5000), 1).below(8000))
}

// thud is the weight behind an impact.
func (s *score) thud(at, seconds, gain, hz float64) {
	s.hit(at, seconds, gain, glide(hz*1.9, hz, seconds/2))
}

func (s *score) pluck(at, seconds, gain float64, instrument timbre, pitch degree) {
	s.add(at, seconds, gain, instrument.pluck(s.random, pitch.hz(), seconds))
}

func (s *score) chime(at, seconds, gain float64, pitch degree) {
	s.strike(at, seconds, gain, pitch.hz(), chimeBar)
}

// horn is two players not quite in tune, brighter as the note begins.
func (s *score) horn(at, seconds, gain float64, pitch degree) {
	hz := pitch.hz()
	s.swell(at, 0.03, seconds, gain, reed(hz*0.998).plus(reed(hz*1.002)).below(hz*3).waver(5.5, 0.1))
	s.swell(at, 0.05, seconds/2, gain/2, reed(hz).below(hz*7))
}

// paper is noise with the grain of a card's edge.
func (s *score) paper() signal {
	return s.noise().grains(s.random, 1800, 0.006).below(6500)
}

// darkNoise has the top taken off, which a band filter alone leaves hissing.
func (s *score) darkNoise(hz float64) signal {
	return s.noise().around(hz, 0.8).below(hz * 3)
}
