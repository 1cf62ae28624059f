package audio

import "math"

func click(s *score) {
	s.strike(0, 0.05, 1, 880, plank)
	s.thud(0, 0.04, 0.5, 220)
}

func selectCard(s *score) {
	s.hit(0, 0.03, 1, s.paper().around(3000, 1))
	s.pluck(0.004, 0.22, 0.8, harp, 2*octave+fifth)
}

func refuse(s *score) {
	s.pluck(0, 0.16, 1, oud, octave+second)
	s.pluck(0.1, 0.25, 0.9, oud, octave)
	s.thud(0, 0.08, 0.4, 150)
	s.thud(0.1, 0.1, 0.4, 130)
}

func slide(s *score) {
	s.swell(0, 0.045, 0.17, 1, s.paper().sweep(1500, 3200, 0.18, 0.9))
	s.swell(0, 0.03, 0.12, 0.15, s.darkNoise(500))
}

func flick(s *score) {
	s.swell(0, 0.025, 0.03, 0.5, s.paper().sweep(1800, 4200, 0.05, 1.2))
	snap(s, 0.035, 1.6)
	s.hit(0.04, 0.07, 0.5, s.darkNoise(380))
}

// snap is a card's edge springing free.
func snap(s *score, at, gain float64) {
	s.hit(at, 0.03, gain, s.noise().around(between(s.random, 2000, 3200), 1.3).below(7000))
	s.hit(at, 0.035, gain*0.4, s.noise().around(between(s.random, 600, 850), 3))
}

func riffle(s *score) {
	const cards = 22
	at := 0.0
	for card := range cards {
		arc := math.Sin(math.Pi * (float64(card) + 0.5) / cards)
		snap(s, at, (0.4+0.6*arc)*between(s.random, 0.7, 1))
		at += (0.04 - 0.02*arc) * between(s.random, 0.85, 1.15)
	}
	s.swell(0, 0.25, 0.45, 0.2, s.paper().around(2200, 0.7))
	s.hit(at+0.03, 0.09, 0.7, s.darkNoise(320)) // the pack is squared
}

func pair(s *score) {
	s.pluck(0, 0.7, 0.9, harp, 2*octave)
	s.pluck(0.07, 0.9, 1, harp, 2*octave+fifth)
	s.chime(0.07, 0.7, 0.15, 3*octave+fifth)
}

// link is a pair's two notes, so many steps above the one after a pair's own.
func link(steps degree) func(*score) {
	return func(s *score) {
		s.pluck(0, 0.4, 0.7, harp, octave+second+steps)
		s.pluck(0.06, 0.6, 1, harp, 2*octave+second+steps)
		s.chime(0.06, 0.5, 0.2, 2*octave+second+steps)
	}
}

func king(s *score) {
	for i, pitch := range []degree{octave, octave + fifth, 2 * octave, 2*octave + third} {
		s.pluck(0.045*float64(i), 1, 1, harp, pitch)
	}
	s.chime(0.18, 1.1, 0.5, 3*octave)
}

func undo(s *score) {
	s.swell(0, 0.08, 0.1, 0.7, s.paper().sweep(3200, 1100, 0.16, 1.2))
	s.pluck(0, 0.2, 0.6, harp, octave+fifth)
	s.pluck(0.08, 0.28, 0.7, harp, octave)
}

func hint(s *score) {
	s.chime(0, 0.6, 0.7, 2*octave+fifth)
	s.chime(0.09, 0.6, 0.6, 3*octave)
	s.chime(0.18, 0.8, 0.5, 3*octave+fifth)
}
