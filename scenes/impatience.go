package scenes

import (
	"cmp"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
)

// fingerWidth is how far apart the taps of a double tap may land, in points.
const fingerWidth = 24

// burst is presses that come in quick succession: taps on one place, or Enter again and again.
// All of them were meant for whatever the first one found, so nothing that has come in its place takes them.
type burst struct {
	meant target
	at    geom.Vec
	left  float64 // seconds until the burst is over
}

// target is what a press finds. It stays the same when a scene rebuilds its nodes.
type target struct {
	scene Scene
	node  graph.ID
}

// strays notes a press, and reports whether it was meant for something else than it found.
func (b *burst) strays(found target, at geom.Vec) bool {
	stray := b.wouldStray(found, at)
	if !stray {
		b.meant = found
	}
	b.at, b.left = at, ImpatientGap
	return stray
}

func (b *burst) wouldStray(found target, at geom.Vec) bool {
	return b.left > 0 && at.Dist(b.at) < fingerWidth && found != b.meant
}

func (s *Stage) targetAt(at geom.Vec) target {
	found := target{scene: s.Top()}
	if n := s.Top().Core().Root.HitTest(at, nil); n != nil {
		found.node = cmp.Or(n.ID, graph.ID(n.Name))
	}
	return found
}

// TakesTap reports whether a tap at a point would now be taken as meant for what is there.
func (s *Stage) TakesTap(at geom.Vec) bool { return !s.taps.wouldStray(s.targetAt(at), at) }

// TakesEnter is TakesTap for Enter. Within a scene the focus moves on by design, so only a change of scene counts.
func (s *Stage) TakesEnter() bool { return !s.enters.wouldStray(target{scene: s.Top()}, geom.Vec{}) }
