package scenes

import (
	"slices"

	"pyramids/fonts"
	"pyramids/internal/geom"
	"pyramids/scenes/kit/tween"
)

const transitionSeconds = 0.22

// Top is the scene that takes input.
func (s *Stage) Top() Scene { return s.stack[len(s.stack)-1] }

// Scenes is all that are open, from the first to the top. The caller must not change it.
func (s *Stage) Scenes() []Scene { return s.stack }

// Push opens a scene over the others.
func (s *Stage) Push(scene Scene) { s.restack(len(s.stack), scene) }

// Pop closes the top scene, unless it is the last.
func (s *Stage) Pop() { s.restack(max(1, len(s.stack)-1)) }

// Home closes every scene but the first, and opens the given ones over it.
func (s *Stage) Home(open ...Scene) { s.restack(1, open...) }

// Return closes every scene above one.
func (s *Stage) Return(to Scene) { s.restack(max(1, slices.Index(s.stack, to)+1)) }

// Closing is what a dialog's button does to act on a scene beneath it.
func (b *Base) Closing(do func()) func() {
	return func() {
		b.Stage.restack(max(1, slices.IndexFunc(b.Stage.stack, func(s Scene) bool { return s.Core() == b })+1))
		do()
	}
}

// Replace closes a scene and all above it, and opens another in its place.
func (s *Stage) Replace(old, scene Scene) { s.restack(max(1, slices.Index(s.stack, old)), scene) }

func (s *Stage) restack(keep int, open ...Scene) {
	if len(s.stack) > 0 {
		s.Top().Core().Blur()
		s.suspendTop()
	}
	s.stack = append(s.stack[:keep:keep], open...)
	for _, beneath := range open[:max(0, len(open)-1)] {
		suspend(beneath)
	}
	s.Top().Core().Keyboard = s.keyboard
	s.layOut()
}

// suspender is a scene that must know when it stops being updated.
type suspender interface{ Suspend() }

func (s *Stage) suspendTop() { suspend(s.Top()) }

func suspend(scene Scene) {
	if s, ok := scene.(suspender); ok {
		s.Suspend()
	}
}

// inView is the top full scene, and the top dialog if there is one over it.
func (s *Stage) inView() []Scene {
	first := len(s.stack) - 1
	for first > 0 && s.stack[first].Core().Dialog {
		first--
	}
	return slices.Compact([]Scene{s.stack[first], s.Top()})
}

// underlying is the top scene that is neither a dialog nor a detour.
func (s *Stage) underlying() Scene {
	i := len(s.stack) - 1
	for i > 0 && (s.stack[i].Core().Dialog || s.stack[i].Core().Detour) {
		i--
	}
	return s.stack[i]
}

func (s *Stage) layOut() {
	s.Redraw()
	if s.size == (geom.Vec{}) {
		return
	}
	s.fontArrivals = fonts.Arrivals()
	for _, scene := range s.inView() {
		scene.Layout(s.size)
	}
}

// transition fades scenes in and out. Those on their way out stay in shown until they are gone.
func (s *Stage) transition(dt float64) {
	wanted := s.inView()
	for i, scene := range wanted {
		if !slices.Contains(s.shown, scene) {
			above := slices.IndexFunc(s.shown, func(other Scene) bool { return slices.Contains(wanted[i:], other) })
			if above < 0 {
				above = len(s.shown)
			}
			s.shown = slices.Insert(s.shown, above, scene)
		}
	}
	s.shown = slices.DeleteFunc(s.shown, func(scene Scene) bool {
		core, step := scene.Core(), dt/transitionSeconds
		staying := slices.Contains(wanted, scene)
		if !staying {
			step *= -1.6
		}
		if presence := geom.Clamp(core.presence+step, 0, 1); presence != core.presence {
			core.presence = presence
			s.Redraw()
		}
		core.Root.Alpha, core.Root.Pos = tween.Smooth(core.presence), geom.Vec{}
		if !s.Settings.ReducedMotion {
			core.Root.Pos.Y = 18 * (1 - tween.Out(core.presence))
		}
		return !staying && core.presence == 0
	})
}
