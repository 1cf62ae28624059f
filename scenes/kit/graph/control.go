package graph

import "pyramids/internal/geom"

// Control is how a node takes input. A node with none lets input through.
type Control struct {
	Tap      func()            // a click, a tap, Enter or Space
	Touched  func()            // the pointer went down on it
	Slide    func(at geom.Vec) // the pointer is down, at a point in the node's own space
	Adjust   func(step int)    // the left or right arrow
	Explain  func() string     // for a hover, a long press or the keyboard's focus
	Value    func() string     // read out after the name
	Drag     *Drag
	Scroll   *Scroller
	Editor   *Editor
	Disabled bool
	Previews bool // holding a finger on it shows something, so a long press is not a tap
	Quiet    bool // it makes its own sound
	NoFocus  bool // the keyboard passes it by

	// Wary, for a control that comes up unasked, is how many seconds without a tap or Enter it needs before it takes one.
	Wary   float64
	drawn  bool
	waited float64 // seconds since it was first drawn, or since the last press

	// The router keeps these up to date.
	Hovered, Pressed, Focused bool
}

// Ready reports whether a wary node has waited long enough to take a tap or Enter.
func (c *Control) Ready() bool { return c.waited >= c.Wary }

// Wait gives the wary controls a frame's time, or has them wait afresh if it had a press. It reports whether any became ready.
func (r *Router) Wait(seconds float64, pressed bool) (changed bool) {
	for n := range r.Root.Visible {
		switch {
		case n.Ready():
		case pressed || !n.drawn: // the time since the last frame went on drawing it
			n.drawn, n.waited = true, 0
		default:
			n.waited += seconds
			changed = changed || n.Ready()
		}
	}
	return changed
}

// Interactive reports whether the node stops the pointer.
func (c *Control) Interactive() bool {
	return c.Tap != nil || c.Touched != nil || c.Slide != nil || c.Explain != nil || c.Scroll != nil || c.Editor != nil
}
