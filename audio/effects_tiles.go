package audio

func lift(s *score) {
	s.strike(0, 0.04, 0.6, 620, plank)
	s.swell(0.005, 0.04, 0.09, 0.7, s.paper().sweep(600, 1700, 0.11, 1.5))
}

// strawKnock is all rustle and no ring.
func strawKnock(s *score) {
	s.swell(0, 0.008, 0.24, 1, s.noise().grains(s.random, 600, 0.005).around(4200, 0.9).below(9000))
	s.swell(0, 0.006, 0.1, 0.3, s.darkNoise(260))
}

// woodKnock is hollow and pitched, with a small bounce.
func woodKnock(s *score) {
	s.strike(0, 0.2, 1, 390, plank)
	s.strike(0.07, 0.1, 0.2, 410, plank)
}

// stoneKnock is a hard clack over a deep thud, then grit.
func stoneKnock(s *score) {
	s.thud(0, 0.3, 1, 82)
	s.hit(0, 0.18, 0.5, s.darkNoise(190))
	s.strike(0, 0.09, 0.5, 1420, pebble)
	s.swell(0.015, 0.02, 0.25, 0.16, s.noise().grains(s.random, 160, 0.008).around(2200, 1.5))
}

func rumble(s *score) {
	s.hit(0, 0.12, 1.2, s.noise().grains(s.random, 300, 0.015).around(1500, 0.8)) // the support cracks
	s.thud(0.02, 0.5, 1, 58)
	s.swell(0, 0.08, 1.2, 0.7, s.darkNoise(95).waver(9, 0.35))
	s.swell(0.02, 0.1, 1, 1.1, s.darkNoise(340).grains(s.random, 55, 0.09).below(1500))
	s.swell(0.1, 0.2, 0.95, 0.3, s.noise().grains(s.random, 140, 0.01).around(1900, 1))
	for at := 0.09; at < 0.9; at += between(s.random, 0.05, 0.14) {
		s.strike(at, 0.07, 0.35*(1-at), between(s.random, 380, 1100), pebble)
	}
}

func whoosh(s *score) {
	s.swell(0, 0.14, 0.3, 1, s.noise().sweep(1500, 330, 0.4, 2.2).below(3000))
	s.swell(0.04, 0.14, 0.24, 0.35, s.darkNoise(240))
}

// rattle is a die shaken, thrown, and bouncing ever faster until it rests.
func rattle(s *score) {
	for _, at := range []float64{0, 0.035, 0.085, 0.115, 0.17, 0.2} {
		s.strike(at, 0.035, between(s.random, 0.3, 0.55), between(s.random, 1700, 2400), pebble)
	}
	at, flight, force := 0.29, 0.125, 1.0
	for range 9 {
		s.strike(at, 0.04, force*0.6, between(s.random, 1500, 2100), pebble)
		s.strike(at, 0.07, force*0.7, between(s.random, 480, 560), plank)
		at, flight, force = at+flight, flight*0.75, force*0.82
	}
}

func collect(s *score) {
	s.strike(0, 0.08, 1, 740, plank)
	s.hit(0, 0.05, 0.3, s.darkNoise(300))
}
