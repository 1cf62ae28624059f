//go:build !js

package input

import "pyramids/internal/geom"

// tremor is how far, in pixels, a mouse may slip during a click.
const tremor = 7

// mouseSample is all that the engine tells of a frame: what the button did, but not when, nor where.
type mouseSample struct {
	At                      geom.Vec // at the frame's end
	Down, Pressed, Released bool
}

// mouse puts each frame's movement, release and press in their likeliest order.
type mouse struct {
	at, pressedAt geom.Vec
	down          bool
}

func (m *mouse) follow(s mouseSample) (events []Pointer) {
	add := func(g Gesture) { events = append(events, Pointer{Gesture: g, At: m.at}) }
	letGo := m.down && (s.Released || !s.Down)
	// A slow frame can hold a click's end and the way to the next click. Moving first would make that a drag.
	clicked := letGo && m.at.Dist(m.pressedAt) < tremor
	if clicked {
		add(Release)
	}
	if s.At != m.at {
		m.at = s.At
		add(Move)
	}
	if letGo && !clicked {
		add(Release)
	}
	if letGo {
		m.down, s.Released = false, false
	}
	if s.Pressed {
		add(Press)
		m.down, m.pressedAt = !s.Released, m.at
		if s.Released {
			add(Release)
		}
	}
	return events
}
