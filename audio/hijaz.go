package audio

import "math"

// degree counts steps of the hijaz scale (D E♭ F♯ G A B♭ C) from the D below
// middle C. The music and the tuned effects share it, so they never clash.
type degree int

const (
	tonic  degree = 0
	second degree = 1
	third  degree = 2
	fourth degree = 3
	fifth  degree = 4
	octave degree = 7
)

func (d degree) hz() float64 {
	const tonicHz = 146.83
	semitones := [octave]float64{0, 1, 4, 5, 7, 8, 10}
	step := (d%octave + octave) % octave
	return tonicHz * math.Exp2(float64((d-step)/octave)+semitones[step]/12)
}
