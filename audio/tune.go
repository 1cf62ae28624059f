package audio

import "math/rand/v2"

// note is one pluck. Times are in seconds.
type note struct {
	instrument       timbre
	pitch            degree
	strength         float64
	rings, untilNext float64
}

// motif is a line of melody, as written before the player varies it.
type motif []struct {
	pitch degree
	beats float64
}

// journey is the path of a taqsim, with a choice of motifs at each stage.
var journey = [][]motif{
	{ // It settles on the tonic,
		{{0, 2}, {1, 1}, {2, 1}, {1, 1}, {0, 4}},
		{{-1, 1}, {0, 2}, {2, 1}, {1, 0.5}, {0, 0.5}, {-1, 1}, {0, 4}},
		{{-3, 2}, {0, 2}, {1, 1}, {0, 4}},
	},
	{ // climbs to the fourth or fifth,
		{{0, 1}, {1, 1}, {2, 1}, {3, 3}, {2, 1}, {3, 4}},
		{{2, 1}, {3, 1}, {4, 3}, {5, 1}, {4, 1}, {3, 1}, {4, 4}},
		{{0, 1}, {4, 3}, {3, 0.5}, {2, 0.5}, {3, 4}},
	},
	{ // reaches the octave,
		{{4, 1}, {5, 1}, {6, 1}, {7, 3}, {8, 1}, {7, 4}},
		{{7, 2}, {6, 1}, {7, 1}, {9, 1.5}, {8, 0.5}, {7, 4}},
		{{3, 1}, {4, 1}, {7, 3}, {6, 0.5}, {5, 0.5}, {6, 1}, {7, 4}},
	},
	{ // turns back,
		{{7, 1.5}, {6, 0.5}, {5, 1}, {4, 2}, {5, 1}, {4, 4}},
		{{6, 1}, {5, 1}, {4, 2}, {5, 1}, {4, 1}, {3, 4}},
		{{4, 1}, {6, 2}, {5, 0.5}, {4, 0.5}, {3, 1}, {4, 4}},
	},
	{ // and comes home.
		{{4, 1.5}, {3, 0.5}, {2, 1}, {3, 1}, {2, 1}, {1, 2}, {0, 4}},
		{{3, 2}, {2, 1}, {1, 1}, {2, 0.5}, {1, 1.5}, {0, 4}},
		{{2, 1}, {3, 1}, {1, 2}, {0, 1}, {-1, 2}, {0, 4}},
	},
}

// tune improvises without end: an oud walks the journey and a harp answers it.
type tune struct {
	random *rand.Rand
	stage  int
}

// nextPhrase returns a few notes, the last of which is followed by a long rest.
func (t *tune) nextPhrase() []note {
	choices := journey[t.stage]
	t.stage = (t.stage + 1) % len(journey)
	phrase := t.interpret(choices[t.random.IntN(len(choices))])
	if t.random.IntN(2) == 0 {
		phrase = append(phrase, t.answer(phrase[len(phrase)-1].pitch)...)
	}
	phrase[len(phrase)-1].untilNext += between(t.random, 2, 6)
	return phrase
}

// interpret plays a motif in free time, with a grace note here and there.
func (t *tune) interpret(m motif) []note {
	beat := between(t.random, 0.42, 0.58)
	var phrase []note
	for _, written := range m {
		strength := between(t.random, 0.42, 0.55)
		if written.beats < 1 {
			strength *= 0.75
		}
		if written.beats >= 2 && t.random.IntN(4) == 0 {
			phrase = append(phrase, note{oud, written.pitch + 1, strength / 2, 0.4, 0.09})
		}
		seconds := written.beats * beat * between(t.random, 0.93, 1.1)
		phrase = append(phrase, note{oud, written.pitch, strength, 1.2 + seconds, seconds})
	}
	return phrase
}

// answer is a broken chord that agrees with the note the oud rested on.
func (t *tune) answer(rest degree) []note {
	chord := []degree{tonic, fifth, octave, octave + third}
	if rest == fourth {
		chord = []degree{tonic, fourth, fifth + 1, octave}
	}
	gap := between(t.random, 0.16, 0.3)
	var notes []note
	for _, pitch := range chord {
		notes = append(notes, note{harp, octave + pitch, between(t.random, 0.3, 0.42), 3.5, gap})
	}
	return notes
}
