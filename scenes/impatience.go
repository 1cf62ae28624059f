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

// runGuards lets time pass for all that waits for a gap in the presses. A press may have come at any moment
// of its frame, so that frame counts for nothing, however long it was.
func (s *Stage) runGuards(seconds float64, pressed bool) {
	top := s.Top().Core()
	if top.Wait(seconds, pressed) {
		s.Redraw()
	}
	if !pressed {
		s.taps.left -= seconds
		s.enters.left -= seconds
		top.guard -= seconds
	}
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
	harmless := found == target{scene: b.meant.scene} // at most, it hurries an animation
	return b.left > 0 && at.Dist(b.at) < fingerWidth && found != b.meant && !harmless
}

func (s *Stage) targetOf(n *graph.Node) target {
	found := target{scene: s.Top()}
	switch alike := s.Top().Core().Alike; {
	case n == nil:
	case alike != nil && alike(n):
		found.node = "alike"
	default:
		found.node = cmp.Or(n.ID, graph.ID(n.Name))
	}
	return found
}

func (s *Stage) targetAt(at geom.Vec) target { return s.targetOf(s.Top().Core().Root.HitTest(at, nil)) }
func (s *Stage) focusTarget() target         { return s.targetOf(s.Top().Core().Focused()) }

// TakesTap reports whether a tap at a point would now be taken as meant for what is there.
func (s *Stage) TakesTap(at geom.Vec) bool { return !s.taps.wouldStray(s.targetAt(at), at) }

// TakesEnter is TakesTap for Enter, and whatever has the focus.
func (s *Stage) TakesEnter() bool { return !s.enters.wouldStray(s.focusTarget(), geom.Vec{}) }
