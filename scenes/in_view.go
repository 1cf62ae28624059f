package scenes

import (
	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
)

// KeepInViewID marks the one node of a scene, such as its title, that toasts, ribbons and bubbles make way for.
const KeepInViewID graph.ID = "keep in view"

func (s *Stage) covers(box geom.Rect) (kept geom.Rect, covered bool) {
	n := s.Top().Core().Root.WithID(KeepInViewID)
	if n == nil {
		return geom.Rect{}, false
	}
	return n.Bounds(), box.Overlaps(n.Bounds())
}

// placeNews leaves a box at the top if it may stay there, and otherwise stands it over the buttons at the foot.
func (s *Stage) placeNews(box geom.Rect) geom.Rect {
	if _, covered := s.covers(box); covered {
		box.Y = s.size.Y - geom.Clamp(s.size.Y/8, 76, 104) - box.H
	}
	return box
}
