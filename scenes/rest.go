package scenes

import (
	"math"
	"time"
)

// In seconds of stillness. Most pauses in play are shorter than the first, and nearly all are shorter than the second.
const dozeAfter, sleepAfter = 1, 5

// dozingFrame is the most by which a longer pause overruns.
const dozingFrame = 100 * time.Millisecond

// Rest is how long the next frame can wait, unless input or news comes first.
func (s *Stage) Rest() time.Duration {
	switch {
	case s.still <= dozeAfter:
		return 0
	case s.still <= sleepAfter || s.toast.seconds > 0:
		return dozingFrame
	default:
		return time.Duration((1 - s.beat) * float64(time.Second))
	}
}

// keepBeat notes when a clock's figure changes, so that a sleeping stage's one frame a second comes just after that.
func (s *Stage) keepBeat(seconds float64) {
	s.beat = math.Mod(s.beat+seconds, 1)
	if !s.changed && !s.patch.Empty() && s.still <= sleepAfter {
		s.beat = 0
	}
}
