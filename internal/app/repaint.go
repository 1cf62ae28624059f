//go:build !js

package app

import "time"

// repainter says when to show an unchanged picture again. X11 with no compositor forgets what a covered
// window held. Uncovering it wakes the engine, which neither repaints it nor says why it woke.
type repainter struct {
	last   time.Time
	polled bool // the frame before was awake, and may have taken an event since the last repaint
}

const (
	// Awake, the engine takes events silently, so there is no sign at all.
	repaintAwake = 2 * time.Second
	// Asleep, the sign is missed only if it comes together with the alarm.
	repaintAsleep = time.Minute
)

// due is asked once a frame. A frame is expected if the game itself asked for it.
func (r *repainter) due(now time.Time, slept, expected bool) bool {
	var due bool
	if slept {
		due = !expected || r.polled || now.Sub(r.last) >= repaintAsleep
	} else {
		due = now.Sub(r.last) >= repaintAwake
	}
	r.polled = !slept
	if due {
		r.last = now
	}
	return due
}
