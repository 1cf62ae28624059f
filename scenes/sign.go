package scenes

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// Sign is the words that stay over every scene while the window is hosting or anything is unsaved, and otherwise none.
func (s *Stage) Sign() string {
	var signs []string
	if s.Hosting {
		signs = append(signs, text.T("Hosting"))
	}
	if s.unsaved {
		signs = append(signs, text.T("Not saved"))
	}
	return text.Facts(signs...)
}

const signHeight = 16

// Headroom is the height that the sign for hosting takes from the top of every scene.
func (s *Stage) Headroom() float64 {
	if s.Hosting {
		return signHeight + 2
	}
	return 0
}

// UnderSign is what that leaves of an area.
func (s *Stage) UnderSign(area geom.Rect) geom.Rect {
	area.CutTop(max(0, s.Headroom()-area.Y), 0)
	return area
}

// paintSign hangs a tab from the top edge, where it covers least.
func paintSign(c *graph.Canvas, words string, width float64) {
	const rounding = 6
	style := ui.Tiny.In(sprites.Night).At(graph.Centre)
	tab := geom.Around(geom.V(width/2, signHeight/2), geom.V(style.Width(words)+2*ui.Gap, signHeight))
	c.Box(geom.R(tab.X, -rounding, tab.W, tab.H+rounding), rounding, sprites.Gold)
	c.Lines([]string{words}, tab, style)
}
