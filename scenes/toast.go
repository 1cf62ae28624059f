package scenes

import (
	"unicode/utf8"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// toast is a message that shows for a while over whichever scene is up.
type toast struct {
	text    string
	seconds float64
}

const toastFade = 0.3

func (t *toast) advance(dt float64) (changed bool) {
	if t.seconds <= 0 {
		return false
	}
	t.seconds -= dt
	return t.seconds < toastFade
}

// Toast tells the player something without asking for an answer.
func (s *Stage) Toast(text string) {
	s.toast = toast{text, 2.5 + float64(utf8.RuneCountInString(text))/20}
	s.Host.Announce(text)
	s.Redraw()
}

// Zoom is how much larger than usual a message must be, to be read from where the stage is watched.
func (s *Stage) Zoom() float64 {
	if s.Distant {
		return 1.8
	}
	return 1
}

func (s *Stage) paintToast(c *graph.Canvas, whole geom.Rect) {
	t, zoom := s.toast, s.Zoom()
	alpha := min(1, t.seconds/toastFade)
	style := ui.Body.Sized(ui.Body.Size * zoom).In(sprites.Ink.Fade(alpha)).At(graph.Centre)
	lines, size := balloon(t.text, style, min(whole.W, 560*zoom))
	size.Y = max(size.Y, ui.Touch)
	box := s.placeNews(geom.Around(whole.At(0.5, 0).Add(geom.V(0, size.Y/2)), size))
	c.Frame(sprites.Scroll, box, sprites.White.Fade(alpha))
	c.Lines(lines, box, style)
}
