//go:build !js

package input

import (
	"slices"
	"testing"

	"pyramids/internal/geom"
)

func TestASlowFrameKeepsClicksAndDragsApart(t *testing.T) {
	from, slipped, halfway, to := geom.V(0, 0), geom.V(2, 0), geom.V(50, 0), geom.V(100, 0)
	event := func(g Gesture, at geom.Vec) Pointer { return Pointer{Gesture: g, At: at} }
	for name, c := range map[string]struct {
		heldAt geom.Vec
		last   mouseSample
		want   []Pointer
	}{
		"a click, and away": {
			from, mouseSample{At: to, Released: true},
			[]Pointer{event(Release, from), event(Move, to)},
		},
		"a shaky click, and the next press": {
			slipped, mouseSample{At: to, Released: true, Pressed: true, Down: true},
			[]Pointer{event(Release, slipped), event(Move, to), event(Press, to)},
		},
		"the end of a drag": {
			halfway, mouseSample{At: to, Released: true},
			[]Pointer{event(Move, to), event(Release, to)},
		},
	} {
		var m mouse
		m.follow(mouseSample{At: from, Pressed: true, Down: true})
		m.follow(mouseSample{At: c.heldAt, Down: true})
		if got := m.follow(c.last); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAClickWithinOneFrameIsWhole(t *testing.T) {
	got := new(mouse).follow(mouseSample{Pressed: true, Released: true})
	if want := []Pointer{{Gesture: Press}, {Gesture: Release}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
