package audio

import "math"

// room is a small reverberator: four echoes that feed one another.
type room struct {
	diffusers [2]delay
	walls     [4]wall
}

// wall is one echo, which loses level and treble on each trip.
type wall struct {
	delay
	feedback, muffled float64
}

// delay is a ring of past samples.
type delay struct {
	samples []float64
	at      int
}

func newDelay(samples int) delay { return delay{samples: make([]float64, samples)} }

func (d *delay) oldest() float64 { return d.samples[d.at] }

func (d *delay) push(x float64) {
	d.samples[d.at] = x
	if d.at++; d.at == len(d.samples) {
		d.at = 0
	}
}

// newRoom makes a room whose echo falls by 60 dB in the given time.
func newRoom(seconds float64) *room {
	r := &room{diffusers: [2]delay{newDelay(sampleCount(0.0047)), newDelay(sampleCount(0.0127))}}
	// The trips share no rhythm, so the echoes blur and do not flutter.
	for i, trip := range [4]float64{0.0371, 0.0479, 0.0593, 0.0733} {
		r.walls[i] = wall{delay: newDelay(sampleCount(trip)), feedback: math.Pow(0.001, trip/seconds)}
	}
	return r
}

// reflect takes the next sample and returns the room's answer alone.
func (r *room) reflect(x float64) frame {
	const diffusion = 0.6
	for i := range r.diffusers {
		d := &r.diffusers[i]
		past := d.oldest()
		x += diffusion * past
		d.push(x)
		x = past - diffusion*x
	}
	a, b, c, d := r.walls[0].echo(), r.walls[1].echo(), r.walls[2].echo(), r.walls[3].echo()
	// A Hadamard matrix mixes the echoes without adding energy.
	r.walls[0].push((x + a + b + c + d) / 2)
	r.walls[1].push((x + a - b + c - d) / 2)
	r.walls[2].push((x + a + b - c - d) / 2)
	r.walls[3].push((x + a - b - c + d) / 2)
	return frame{a + d, b + c}
}

func (w *wall) echo() float64 {
	const brightness = 20000.0 / sampleRate
	w.muffled += (w.oldest() - w.muffled) * brightness
	return w.muffled * w.feedback
}
