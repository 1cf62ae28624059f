package graph

import (
	"cmp"
	"math"
	"slices"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/input"
)

func (n *Node) focusable() bool { return n.keepsFocus() && !n.Disabled }

// keepsFocus is true of a disabled control too, so that a key which is pressed once too often does nothing.
func (n *Node) keepsFocus() bool {
	return n.Name != "" && !n.NoFocus && (n.operable() || n.Explain != nil)
}

func (n *Node) operable() bool { return n.Tap != nil || n.Adjust != nil || n.Editor != nil }

func (r *Router) focusables() (nodes []*Node) {
	for n := range r.Root.Visible {
		if n.focusable() || n == r.focus && n.keepsFocus() {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// Focused is the node that the keyboard acts on, or nil.
func (r *Router) Focused() *Node { return r.focus }

// Focus gives a node the keyboard.
func (r *Router) Focus(n *Node) {
	if old := r.focus; old != nil && old != n {
		old.Focused = false
		if old.Editor != nil && (n == nil || old.Editor != n.Editor) {
			old.Editor.end()
		}
	}
	r.focus = n
	if n != nil && r.Keyboard {
		n.reveal()
	}
}

func (r *Router) hasFocus() bool { return r.holds(r.focus) && r.focus.keepsFocus() }

// keepFocus follows a rebuilt node by its identity or its name, and otherwise moves on to the nearest.
func (r *Router) keepFocus() {
	if old := r.focus; !r.hasFocus() {
		nodes := slices.DeleteFunc(r.focusables(), func(n *Node) bool { return !n.operable() })
		next := Nearest(nodes, r.focusAt, math.Inf(1))
		if old != nil {
			if twin := cmp.Or(r.Root.WithID(old.ID), r.Root.Find(old.Name)); twin != nil && twin.keepsFocus() {
				next = twin
			}
		}
		r.Focus(next)
	}
	if r.focus != nil {
		r.focus.Focused, r.focusAt = r.Keyboard, r.focus.Bounds().Centre()
	}
}

// Editor is the text being typed, or nil.
func (r *Router) Editor() *Editor {
	if r.focus != nil && r.focus.Editor != nil && r.focus.Editor.Editing {
		return r.focus.Editor
	}
	return nil
}

// Type gives typed text and editing keys to the field being edited, and returns the other keys.
func (r *Router) Type(edit *input.Edit, keys []input.Key) (others []input.Key) {
	if e := r.Editor(); e != nil && edit != nil {
		e.set(*edit)
	}
	for _, k := range keys {
		if e := r.Editor(); e != nil && k.Pad {
			e.end()
		}
		if e := r.Editor(); e == nil || !e.key(k) {
			others = append(others, k)
		}
	}
	return others
}

var arrows = map[action.Action]geom.Vec{action.Left: {X: -1}, action.Right: {X: 1}, action.Up: {Y: -1}, action.Down: {Y: 1}}

// Navigate moves the focus, or acts on it.
func (r *Router) Navigate(k input.Key) {
	a := k.Action()
	direction, isArrow := arrows[a]
	tabs := a == action.Next || a == action.Previous
	if a == action.PageUp || a == action.PageDown {
		r.page(a == action.PageDown)
	}
	if !isArrow && !tabs && a != action.Choose {
		return
	}
	r.keepFocus()
	if r.focus == nil {
		return
	}
	r.Cancel()
	shown := r.Keyboard
	r.Keyboard = true
	switch n := r.focus; {
	case a == action.Choose && n.Editor != nil && !k.Pad:
		n.Editor.begin()
	case a == action.Choose:
		r.tap(n)
	case !shown && r.Editor() == nil: // the first key only shows where the focus is
		n.reveal()
	case tabs:
		r.tab(a == action.Previous)
	case direction.X != 0 && n.Adjust != nil:
		n.Adjust(int(direction.X))
	default:
		r.step(direction)
	}
	if e := r.Editor(); e != nil && k.Pad { // a pad only passes through a text field
		e.end()
	}
}

// arrive focuses a node that the keyboard has reached. A text field is ready for typing at once.
func (r *Router) arrive(n *Node) {
	r.idle = false
	r.Focus(n)
	if n.Editor != nil && !n.Editor.Editing {
		n.Editor.begin()
	}
}

func (r *Router) tab(backwards bool) {
	nodes := slices.DeleteFunc(r.focusables(), func(n *Node) bool { return !n.operable() && n != r.focus })
	step := 1
	if backwards {
		step = len(nodes) - 1
	}
	r.arrive(nodes[(slices.Index(nodes, r.focus)+step)%len(nodes)])
}

func (r *Router) firstScroller() *Scroller {
	for n := range r.Root.Visible {
		if n.Scroll != nil {
			return n.Scroll
		}
	}
	return nil
}

func (r *Router) page(down bool) {
	if s := r.firstScroller(); s != nil && down {
		s.by(s.view.Size.Y * 0.85)
	} else if s != nil {
		s.by(-s.view.Size.Y * 0.85)
	}
}

// step is a move of the focus, which the opposite arrow takes back.
type step struct {
	from, to  *Node
	direction geom.Vec
}

// step moves the focus in a direction, but first scrolls through any text on the way.
func (r *Router) step(direction geom.Vec) {
	inside := r.focus.Scroller()
	next := r.neighbour(direction, func(n *Node) bool { return n.Scroller() == inside })
	if back := r.lastStep; back.to == r.focus && back.direction == direction.Mul(-1) && r.holds(back.from) && back.from.focusable() {
		next = back.from
	}
	if inside != nil && direction.Y != 0 &&
		(next == nil || math.Abs(inside.overshoot(next)) > inside.view.Size.Y/2) && inside.by(direction.Y*wheelStep) {
		return
	}
	if next == nil {
		next = r.neighbour(direction, func(n *Node) bool { return direction.Y != 0 || inside == nil && n.Scroller() == nil })
	}
	if next != nil {
		r.lastStep = step{r.focus, next, direction}
		r.arrive(next)
	} else if s := r.firstScroller(); s != nil {
		s.by(direction.Y * wheelStep)
	}
}

// neighbour is the nearest allowed node in a direction, favouring those straight ahead.
func (r *Router) neighbour(direction geom.Vec, allowed func(*Node) bool) (best *Node) {
	from, across, least := r.focus.Bounds(), geom.V(math.Abs(direction.Y), math.Abs(direction.X)), math.Inf(1)
	for _, n := range r.focusables() {
		to := n.Bounds()
		offset := to.Centre().Sub(from.Centre())
		ahead, aside := offset.Dot(direction), math.Abs(offset.Dot(across))
		gap := max(0, aside-(from.Size().Dot(across)+to.Size().Dot(across))/2)
		if s := n.Scroller(); s != nil && s != r.focus.Scroller() && s.overshoot(n) != 0 && direction.Y == 0 {
			continue
		}
		if direction.X != 0 && gap > 0 && n.parent != r.focus.parent {
			continue // left and right do not leave a row for another kind of thing
		}
		if direction.X != 0 {
			aside *= 6 // rows are what the eye follows
		}
		if cost := ahead + gap*0.6 + aside*0.2; ahead > 2 && cost < least && allowed(n) {
			best, least = n, cost
		}
	}
	return best
}
