package graph

import (
	"pyramids/internal/geom"
	"pyramids/sprites/texture"
)

// Mark is a line of text, a picture or a panel that a Canvas has been asked to paint.
type Mark struct {
	Text   string      // as it was given; empty for a picture or a panel
	Shown  string      // what is left of Text once it fits
	Spill  string      // wrapped lines that are taller than their room; each line has a mark of its own too
	Panel  bool        // a frame or a filled box, which hides what is behind it
	Art    texture.Key // which picture it is, if it is one
	Bounds geom.Rect   // in pixels
	Alpha  float64
}

// Watch tells see of every later mark, on the screen or off it, and paints only those that see allows.
// Two pictures, with and without a mark, show whether it leaves any ink.
func (c *Canvas) Watch(see func(Mark) bool) { c.watcher = &see }

// allowed takes a mark whose bounds are still in the node's own space.
func (c *Canvas) allowed(m Mark) bool {
	if c.watcher == nil {
		return true
	}
	m.Bounds = transformed(m.Bounds, c.matrix)
	m.Alpha *= c.alpha
	return (*c.watcher)(m)
}
