package graph

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/input"
)

const (
	slop        = 7.0 // points that a pointer may wander and still be tapping
	jitter      = 2.0 // points that it may move in a frame without taking over from the keyboard
	explainWait = 0.5
	// longestDwell is the most that one frame counts for, so that a stall cannot turn a tap into a long press.
	longestDwell = 0.1
	wheelStep    = 48.0
)

// Router delivers input to the nodes of one tree.
type Router struct {
	Root *Node
	// Tapped is told of each node just after its Tap.
	Tapped func(*Node)
	// Keyboard is true while the keyboard is what the player last used.
	Keyboard bool
	// Parked is for a scene with nothing to choose just now: a focus that loses its node does not move to another.
	Parked bool
	// Pager, if set, is given the drags and the turns of the wheel that no node wants.
	Pager Pager

	pointer, pressedAt geom.Vec
	hovering           bool
	hover, pressed     *Node
	wandered           bool
	carry              *carry
	scrolling          *Scroller
	paging             bool
	flick              float64

	focus    *Node
	focusAt  geom.Vec
	lastStep step

	attention *Node
	dwell     float64
	idle      bool // neither pointer nor focus has been moved since the last choice, so the player is not asking about anything
}

// Pager is a scene whose pages lie side by side.
type Pager interface {
	// Pull drags the pages rightwards by some points, until LetGo.
	Pull(by float64)
	LetGo()
	// Spin is a turn of the wheel, in notches towards the last page.
	Spin(notches float64)
}

// Point handles one pointer event, in stage coordinates.
func (r *Router) Point(p input.Pointer) {
	moved := p.At.Sub(r.pointer)
	r.pointer, r.hovering = p.At, !p.Touch
	switch p.Gesture {
	case input.Press:
		r.press()
	case input.Move:
		r.move(moved)
	case input.Release:
		r.release()
	case input.Cancel:
		r.Cancel()
	}
}

// Pressing reports whether a pointer is down on a node, which a new layout would take from under it.
func (r *Router) Pressing() bool { return r.pressed != nil }

func (r *Router) press() {
	r.Cancel()
	r.pressedAt = r.pointer
	r.Keyboard, r.wandered, r.idle = false, false, false
	r.dwell = 0
	n := r.Root.HitTest(r.pointer, nil)
	if e := r.Editor(); e != nil && n != r.focus {
		e.end()
	}
	if n == nil || !n.Ready() {
		return
	}
	r.pressed = n
	if s := n.Scroller(); s != nil {
		s.velocity = 0
	}
	if n.Touched != nil {
		n.Touched()
	}
	if n.Slide != nil {
		n.Slide(n.ToLocal(r.pointer))
	}
	if n.Editor != nil && !n.Editor.Editing {
		r.Focus(n)
		n.Editor.begin()
	}
}

func (r *Router) move(by geom.Vec) {
	n := r.pressed
	switch {
	case n == nil:
		if by.Len() >= jitter {
			r.Keyboard, r.idle = false, false
		}
	case n.Slide != nil:
		n.Slide(n.ToLocal(r.pointer))
	case r.carry != nil:
		r.carry.moveTo(r.pointer)
	case r.scrolling != nil:
		r.scrolling.by(-by.Y)
		r.flick -= by.Y
	case r.paging:
		r.Pager.Pull(by.X)
	case r.wandered || r.pointer.Dist(r.pressedAt) < slop:
	case n.Drag != nil:
		r.wandered = true
		if n.Drag.Lift() && r.pressed == n {
			r.carry = &carry{Drag: n.Drag, grip: n.Bounds().Centre().Sub(r.pressedAt)}
			r.carry.moveTo(r.pointer)
		}
	case n.Scroller() != nil && n.Scroller().Limit() > 0:
		r.wandered, r.scrolling, r.flick = true, n.Scroller(), 0
		r.scrolling.by(r.pressedAt.Y - r.pointer.Y)
	case r.Pager != nil && math.Abs(r.pointer.X-r.pressedAt.X) >= 2*slop:
		r.wandered, r.paging = true, true
		r.Pager.Pull(r.pointer.X - r.pressedAt.X)
	}
}

// flickMemory is the time over which a scroll's speed is averaged.
const flickMemory = 0.08

func (r *Router) release() {
	n, carried, scrolled, held := r.pressed, r.carry, r.scrolling, r.dwell >= explainWait
	if carried != nil {
		carried.moveTo(r.pointer)
	}
	r.Cancel()
	r.idle = true
	switch {
	case n == nil:
	case carried != nil:
		carried.Drop(carried.target, carried.at)
	case scrolled != nil:
		scrolled.velocity = r.flick / flickMemory
	case r.wandered || held && !r.hovering && (n.Explain != nil || n.Previews): // a long press only asks
	case r.Root.HitTest(r.pointer, nil) == n || r.holds(n) && n.Drag != nil:
		r.tap(n)
	}
}

func (r *Router) tap(n *Node) {
	if n.Tap == nil || n.Disabled || !n.Ready() {
		return
	}
	if n.focusable() {
		r.Focus(n)
	}
	r.dwell, r.idle = math.Inf(-1), true // a node that has been tapped needs no explaining
	n.Tap()
	r.Tapped(n)
}

// Cancel lets go of whatever the pointer holds, and does nothing with it.
func (r *Router) Cancel() {
	if r.carry != nil {
		r.carry.Piece.release()
	}
	if r.pressed != nil {
		r.pressed.Pressed = false
	}
	r.pressed, r.carry, r.scrolling = nil, nil, nil
	if r.paging {
		r.paging = false
		r.Pager.LetGo()
	}
}

// Interrupt is Cancel for when the position changes under the pointer. A slider is kept, as it may be what changes it.
func (r *Router) Interrupt() {
	if r.pressed == nil || r.pressed.Slide == nil {
		r.Cancel()
	}
}

// Blur lets go of the pointer and the keyboard, for when another scene takes them.
func (r *Router) Blur() {
	r.Cancel()
	if e := r.Editor(); e != nil {
		e.end()
	}
	r.hovering, r.Keyboard = false, false
	r.Settle(0)
}

// Wheel scrolls what is under the pointer.
func (r *Router) Wheel(notches float64) {
	if s := r.Root.HitTest(r.pointer, nil).Scroller(); s != nil {
		s.by(notches * wheelStep)
	} else if r.Pager != nil && notches != 0 {
		r.Pager.Spin(notches)
	}
}

// Pointer is where the pointer last was.
func (r *Router) Pointer() geom.Vec { return r.pointer }

// Carrying reports whether a piece is being dragged.
func (r *Router) Carrying() bool { return r.carry != nil }

// Attention is the node that the player is pointing at, by whichever means, or nil.
func (r *Router) Attention() *Node { return r.attention }

// Explained is the node whose explanation is due, or nil.
func (r *Router) Explained() *Node {
	if n := r.attention; n != nil && n.Explain != nil && r.dwell >= explainWait && r.carry == nil && !r.idle {
		return n
	}
	return nil
}

// holds reports whether the node is still showing in this router's tree.
func (r *Router) holds(n *Node) bool {
	for ; n != nil && !n.Hidden; n = n.parent {
		if n == r.Root {
			return true
		}
	}
	return false
}

// Settle brings the nodes' states up to date, and reports whether that changed the picture.
func (r *Router) Settle(dt float64) bool {
	if r.pressed != nil && !r.holds(r.pressed) {
		r.Cancel()
	}
	if r.Parked && !r.hasFocus() {
		r.Focus(nil)
	} else {
		r.keepFocus()
	}
	r.flick *= math.Exp(-dt / flickMemory)
	before, explained := r.attention, r.Explained()
	if r.hover != nil {
		r.hover.Hovered = false
	}
	r.hover, r.attention = nil, nil
	switch {
	case r.Keyboard:
		r.attention = r.focus
	case r.carry != nil:
		r.attention = r.carry.target
	case r.scrolling != nil || r.paging:
	case r.hovering || r.pressed != nil:
		r.hover = r.Root.HitTest(r.pointer, nil)
		r.attention = r.hover
	}
	if r.hover != nil {
		r.hover.Hovered = true
	}
	if r.pressed != nil {
		r.pressed.Pressed = r.pressed == r.hover
	}
	r.dwell += min(dt, longestDwell)
	if r.attention != before {
		r.dwell = 0
	}
	return r.attention != before || r.Explained() != explained
}
