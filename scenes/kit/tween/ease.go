// Package tween shapes motion over time.
package tween

import (
	"math"

	"pyramids/internal/geom"
)

// Ease maps the fraction of time gone to the fraction of the way covered.
type Ease func(t float64) float64

// Out starts fast and settles.
func Out(t float64) float64 { return 1 - (1-t)*In(1-t) }

// In starts slowly and leaves fast.
func In(t float64) float64 { return t * t }

// Smooth starts and ends gently.
func Smooth(t float64) float64 { return t * t * (3 - 2*t) }

// Spring overshoots a little and comes back.
func Spring(t float64) float64 { return 1 + In(t-1)*(2.4*(t-1)+1.4) }

// Hump rises from 0 to 1 and returns.
func Hump(t float64) float64 { return 4 * t * (1 - t) }

// Span is how far t has come from start to end, held between 0 and 1.
func Span(t, start, end float64) float64 { return geom.Clamp((t-start)/(end-start), 0, 1) }

// Chase is the fraction of a gap that closes in dt, at any frame rate.
func Chase(rate, dt float64) float64 { return 1 - math.Exp(-rate*dt) }

// Paced is how much of a frame an animation takes. The frame that wakes a resting stage is long, and would skip its start.
func Paced(seconds float64) float64 { return min(seconds, 0.1) }
