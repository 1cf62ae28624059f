// Package graph is the scene graph: nodes with transforms, draw order and hit
// testing, the routing of input to them, and the one way to drag and drop.
package graph

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
)

// Node is a box that may be painted, may take input, and may hold others.
// Its own origin, for painting and for its children, is its centre.
type Node struct {
	// ID is how code finds the node, and how the focus follows it when a scene is rebuilt.
	// A node that has none is followed by its name, or else by its place.
	ID ID
	// Name is what a screen reader calls it. It changes with the player's language.
	Name string

	Pos, Size, Scale geom.Vec
	Angle, Alpha     float64
	Z                int // among its siblings; higher is nearer
	Hidden           bool

	Paint func(c *Canvas)
	// Tick lets time pass, and reports whether the node needs painting again.
	Tick func(dt float64) bool
	// Pace is how fast time passes for the node and all that it holds.
	Pace float64

	Control
	parent   *Node
	children []*Node
}

// ID is a node's identity. No player sees or hears it.
type ID string

// New makes a node that fills a rectangle of its parent.
func New(r geom.Rect) *Node {
	return &Node{Pos: r.Centre(), Size: r.Size(), Scale: geom.V(1, 1), Alpha: 1, Pace: 1}
}

// Group makes a node whose children share its parent's coordinates.
func Group() *Node { return New(geom.Rect{}) }

// Place makes the node fill a rectangle of its parent.
func (n *Node) Place(r geom.Rect) { n.Pos, n.Size = r.Centre(), r.Size() }

// Box is the node's rectangle in its own space.
func (n *Node) Box() geom.Rect { return geom.Around(geom.Vec{}, n.Size) }

// Add makes child a child of n, and returns it.
func (n *Node) Add(child *Node) *Node {
	child.parent = n
	n.children = append(n.children, child)
	return child
}

// Remove takes the node out of its parent.
func (n *Node) Remove() {
	if p := n.parent; p != nil {
		// A copy, as the parent may be in the middle of walking its children.
		p.children = slices.DeleteFunc(slices.Clone(p.children), func(c *Node) bool { return c == n })
		n.parent = nil
	}
}

// Clear removes every child.
func (n *Node) Clear() {
	for _, child := range n.children {
		child.parent = nil
	}
	n.children = nil
}

// Parent is nil for a root.
func (n *Node) Parent() *Node { return n.parent }

func (n *Node) local() (m ebiten.GeoM) {
	m.Scale(n.Scale.X, n.Scale.Y)
	m.Rotate(n.Angle)
	m.Translate(n.Pos.X, n.Pos.Y)
	return m
}

func (n *Node) world() ebiten.GeoM {
	m := n.local()
	if n.parent != nil {
		m.Concat(n.parent.world())
	}
	return m
}

// ToLocal brings a point of the stage into the node's own space.
func (n *Node) ToLocal(p geom.Vec) geom.Vec {
	m := n.world()
	if !m.IsInvertible() {
		return geom.V(1e9, 1e9)
	}
	m.Invert()
	return geom.V(m.Apply(p.X, p.Y))
}

// Bounds is the upright rectangle around the node on the stage.
func (n *Node) Bounds() geom.Rect { return transformed(n.Box(), n.world()) }

func transformed(r geom.Rect, m ebiten.GeoM) geom.Rect {
	corner := func(x, y float64) geom.Rect { return geom.Around(geom.V(m.Apply(x, y)), geom.Vec{}) }
	return corner(r.X, r.Y).Union(corner(r.Right(), r.Y)).Union(corner(r.X, r.Bottom())).Union(corner(r.Right(), r.Bottom()))
}

// Visible yields the node and its descendants that are not hidden, in the order they were added.
func (n *Node) Visible(yield func(*Node) bool) { n.walk(yield) }

func (n *Node) walk(yield func(*Node) bool) bool {
	if n.Hidden {
		return true
	}
	if !yield(n) {
		return false
	}
	for _, child := range n.children {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}

// Find is the first visible node with a name, or nil.
func (n *Node) Find(name string) *Node {
	for node := range n.Visible {
		if node.Name == name {
			return node
		}
	}
	return nil
}

// WithID is the first visible node with an identity, or nil.
func (n *Node) WithID(id ID) *Node {
	for node := range n.Visible {
		if node.ID == id && id != "" {
			return node
		}
	}
	return nil
}

// Inside reports whether the node is an ancestor, or lies within it.
func (n *Node) Inside(ancestor *Node) bool {
	for n != nil && n != ancestor {
		n = n.parent
	}
	return n != nil
}

// Advance ticks the whole tree, and reports whether any of it needs painting again.
func (n *Node) Advance(dt float64) bool {
	dt *= n.Pace
	changed := n.Tick != nil && n.Tick(dt)
	if n.Scroll != nil && n.Scroll.coast(dt) {
		changed = true
	}
	for _, child := range n.children {
		changed = child.Advance(dt) || changed
	}
	return changed
}

func byDepth(a, b *Node) int { return cmp.Compare(a.Z, b.Z) }

// backToFront leaves the children as they were added, which is the order for Tab.
func (n *Node) backToFront() []*Node {
	if slices.IsSortedFunc(n.children, byDepth) {
		return n.children
	}
	sorted := slices.Clone(n.children)
	slices.SortStableFunc(sorted, byDepth)
	return sorted
}

// HitTest is the nearest node that takes input at a point of the stage, leaving out one to ignore.
func (n *Node) HitTest(p geom.Vec, ignore *Node) *Node {
	if n.Hidden || n == ignore {
		return nil
	}
	inside := n.Interactive() && n.Box().Contains(n.ToLocal(p))
	if n.Scroll != nil && !inside {
		return nil
	}
	for _, child := range slices.Backward(n.backToFront()) {
		if hit := child.HitTest(p, ignore); hit != nil {
			return hit
		}
	}
	if inside {
		return n
	}
	return nil
}
