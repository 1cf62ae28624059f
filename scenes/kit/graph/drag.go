package graph

import "pyramids/internal/geom"

// Drag lets a piece be carried to a target. The piece springs home when it is
// let go, unless Drop sends it somewhere else.
type Drag struct {
	Piece *Piece
	// Lift reports whether the piece may be picked up now.
	Lift func() bool
	// Snap is the target that a piece over a point would go to, or nil.
	Snap func(at geom.Vec) *Node
	// Drop is told the target, or nil, and where the piece was.
	Drop func(target *Node, at geom.Vec)
}

// Nearest is the node whose centre is closest to a point and within reach, or nil.
func Nearest(nodes []*Node, at geom.Vec, reach float64) *Node {
	var best *Node
	for _, n := range nodes {
		if distance := n.Bounds().Centre().Dist(at); distance < reach {
			best, reach = n, distance
		}
	}
	return best
}

// carry is a drag under way.
type carry struct {
	*Drag
	grip   geom.Vec // from the pointer to the piece's centre
	at     geom.Vec
	target *Node
}

func (c *carry) moveTo(pointer geom.Vec) {
	c.at = pointer.Add(c.grip)
	c.target = c.Snap(c.at)
	pose := FaceUp(c.at, c.Piece.home.Width)
	if c.target != nil {
		box := c.target.Bounds()
		pose.At, pose.Width = pose.At.Lerp(box.Centre(), 0.8), box.W
	}
	if parent := c.Piece.parent; parent != nil {
		pose.At = parent.ToLocal(pose.At)
	}
	c.Piece.held = &pose
}
