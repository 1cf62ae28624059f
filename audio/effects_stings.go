package audio

// curse is a breath drawn in, then a gong under notes a semitone apart.
func curse(s *score) {
	const blow = 0.16
	s.swell(0, blow, 0.06, 0.4, s.noise().sweep(500, 2600, blow, 4).below(5000))
	s.strike(blow, 1.7, 0.6, 104, gong)
	for _, pitch := range []degree{octave, octave + second, 2*octave + fifth, 2*octave + fifth + 1} {
		s.swell(blow, 0.08, 1.4, 0.16, reed(pitch.hz()).below(1500).waver(between(s.random, 5, 8), 0.5))
	}
	s.pluck(blow, 1, 0.7, oud, second)
}

func turn(s *score) {
	s.strike(0, 0.25, 0.6, tonic.hz(), drumSkin)
	s.pluck(0, 0.4, 0.7, oud, fifth)
	s.pluck(0.11, 0.7, 1, oud, octave)
}

// fanfare is a horn call over drums, then a held chord under a sweep of the harp.
func fanfare(s *score) {
	const beat, chordAt = 0.14, 8 * 0.14
	call := []struct {
		at, beats float64
		pitch     degree
	}{{0, 1, tonic}, {1, 1, tonic}, {2, 1, third}, {3, 2, fifth}, {5, 1, fourth}, {6, 1, third}, {7, 1, fifth}}
	for _, n := range call {
		s.horn(n.at*beat, n.beats*beat*1.8, 0.5, octave+n.pitch)
	}
	for _, at := range []float64{0, 3 * beat, 6 * beat, 7 * beat, chordAt} {
		s.strike(at, 0.5, 0.55, (tonic - octave).hz(), drumSkin)
		s.hit(at, 0.25, 0.1, s.noise().grains(s.random, 250, 0.02).around(7000, 4)) // a sistrum
	}
	for _, pitch := range []degree{tonic, octave + third, octave + fifth} {
		s.horn(chordAt, 1.9, 0.2, pitch)
	}
	s.horn(chordAt, 2.1, 0.45, 2*octave)
	for i, pitch := range []degree{tonic, third, fifth, octave, octave + third, octave + fifth, 2 * octave} {
		s.pluck(chordAt+0.07*float64(i), 1.4, 0.45, harp, octave+pitch)
	}
	s.chime(chordAt+0.55, 1.6, 0.25, 3*octave+fifth)
}

// loss walks down the scale, slowing, to rest on the tonic.
func loss(s *score) {
	s.pluck(0, 0.8, 0.9, oud, octave+fourth)
	s.pluck(0.24, 0.8, 0.8, oud, octave+third)
	s.pluck(0.52, 0.9, 0.8, oud, octave+second)
	s.pluck(0.95, 1.6, 0.8, oud, octave)
	s.pluck(0.98, 1.6, 0.6, oud, tonic)
	s.strike(0.95, 0.8, 0.3, (tonic - octave).hz(), drumSkin)
}
