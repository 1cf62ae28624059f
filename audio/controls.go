package audio

import (
	"math"
	"sync/atomic"
)

// controls carry the game's wishes to the mixer without a lock, so neither
// ever waits for the other.
type controls struct {
	// requested has a bit for each sound, so that ten tiles landing in one
	// frame make one knock and not one ten times as loud.
	requested      atomic.Uint64
	effects, music volume
}

func (c *controls) request(sound Sound) {
	if sound < soundCount {
		c.requested.Or(1 << sound)
	}
}

// volume is a slider's position.
type volume struct{ bits atomic.Uint64 }

func (v *volume) set(position float64) {
	if math.IsNaN(position) {
		position = 0
	}
	v.bits.Store(math.Float64bits(min(max(position, 0), 1)))
}

// gain is curved so that the slider feels even to the ear.
func (v *volume) gain() float64 {
	position := math.Float64frombits(v.bits.Load())
	return position * math.Sqrt(position)
}
