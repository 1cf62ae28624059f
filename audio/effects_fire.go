package audio

func crackle(s *score) {
	s.swell(0, 0.09, 0.4, 0.35, s.noise().sweep(250, 1100, 0.3, 1).below(2500)) // it catches
	s.swell(0, 0.3, 0.9, 0.3, s.darkNoise(210).waver(7, 0.3).waver(11.3, 0.25))
	s.swell(0, 0.25, 0.95, 0.3, s.noise().grains(s.random, 220, 0.003).around(4500, 0.8))
	for at := 0.04; at < 1.12; at += between(s.random, 0.012, 0.08) {
		pop := s.noise().around(between(s.random, 1000, 3800), 2.5)
		s.hit(at, between(s.random, 0.008, 0.03), between(s.random, 0.3, 1.5)*(1.25-at), pop)
	}
}

// fuse grows to its very end, to lead into boom.
func fuse(s *score) {
	s.hit(0, 0.12, 0.9, s.paper().around(2600, 1))
	s.swell(0, 0.41, 0.08, 0.8, s.noise().grains(s.random, 900, 0.006).sweep(3000, 6000, 0.5, 2))
	s.add(0, 0.49, 0.7, s.noise().grains(s.random, 120, 0.005).around(4200, 1))
}

func boom(s *score) {
	blast := glide(150, 44, 0.5).plus(s.darkNoise(130)).decay(1.5).
		plus(s.noise().sweep(1600, 170, 0.45, 0.7).below(3500).decay(1))
	// Overdrive turns the bass into harmonics that a small speaker can play.
	s.add(0, 1.5, 1, blast.overdrive(1.5).below(4500))
	s.hit(0, 0.07, 0.3, s.noise().around(2400, 0.6))
	s.swell(0.1, 0.2, 1.6, 0.16, s.darkNoise(110).waver(6, 0.4))
	s.swell(0.2, 0.2, 1.1, 0.12, s.noise().grains(s.random, 55, 0.02).around(1700, 1.2)) // debris
}

func hiss(s *score) {
	s.swell(0, 0.06, 0.8, 1, s.noise().sweep(5500, 2800, 0.8, 1.3).below(8000))
	s.swell(0, 0.03, 0.3, 0.3, s.darkNoise(700))
}
