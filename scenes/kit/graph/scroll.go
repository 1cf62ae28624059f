package graph

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/tween"
)

// Scroller shows part of a tall Content through its node, and clips the rest.
type Scroller struct {
	// Content has its origin at the top left of what scrolls.
	Content  *Node
	view     *Node
	height   float64
	offset   float64
	velocity float64
}

// NewScroller makes a node that scrolls.
func NewScroller(r geom.Rect) *Node {
	n := New(r)
	n.Scroll = &Scroller{view: n, Content: n.Add(Group())}
	n.Scroll.To(0)
	return n
}

// SetHeight says how tall the content is.
func (s *Scroller) SetHeight(h float64) {
	s.height = h
	s.To(s.offset)
}

// Offset is how much of the content is above the view.
func (s *Scroller) Offset() float64 { return s.offset }

// Limit is the largest offset.
func (s *Scroller) Limit() float64 { return max(0, s.height-s.view.Size.Y) }

// To scrolls to an offset, or as near as it can, and reports whether that moved anything.
func (s *Scroller) To(offset float64) bool {
	before := s.offset
	s.offset = geom.Clamp(offset, 0, s.Limit())
	s.Content.Pos = geom.V(-s.view.Size.X/2, -s.view.Size.Y/2-s.offset)
	return s.offset != before
}

func (s *Scroller) by(distance float64) bool { return s.To(s.offset + distance) }

// coast carries on after a flick.
func (s *Scroller) coast(dt float64) bool {
	if math.Abs(s.velocity) < 10 || dt == 0 {
		return false
	}
	s.velocity *= 1 - tween.Chase(4, dt)
	if !s.by(s.velocity * dt) {
		s.velocity = 0
	}
	return true
}

// focusRing is room for the ring around a control.
const focusRing = 8

// overshoot is how far the view must scroll to show all of n.
func (s *Scroller) overshoot(n *Node) float64 {
	view, box := s.view.Bounds().Inset(0, focusRing), n.Bounds()
	if box.Y < view.Y {
		return box.Y - view.Y
	}
	return max(0, box.Bottom()-view.Bottom())
}

// Scroller is the one that the node is, or is inside, or nil.
func (n *Node) Scroller() *Scroller {
	for ; n != nil; n = n.parent {
		if n.Scroll != nil {
			return n.Scroll
		}
	}
	return nil
}

// reveal scrolls the node into view.
func (n *Node) reveal() {
	if s := n.Scroller(); s != nil && s.view != n {
		s.by(s.overshoot(n))
	}
}
