package scenes

import (
	"image"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/scenes/graph"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// Draw paints the frame, unless nothing has changed: an untouched screen lets the engine rest.
// It reports the time that went on rasterising art, and whether all the art is sharp by now.
func (s *Stage) Draw(screen *ebiten.Image) (rasterising time.Duration, sharp bool) {
	if s.stale.Empty() {
		return 0, true
	}
	s.cache.Begin(time.Duration(s.seconds * float64(time.Second)))
	size := screen.Bounds().Size()
	screen = screen.SubImage(s.stale).(*ebiten.Image)
	s.backdrop.Sky = s.Settings.Sky
	s.backdrop.Draw(screen, size, &s.cache)
	c := graph.NewCanvas(screen, &s.cache, s.density)
	c.Back = s.Settings.Back
	for _, scene := range s.shown {
		c.Draw(scene.Core().Root)
	}
	whole := geom.R(0, 0, s.size.X, s.size.Y).Inset(ui.Gap, ui.Gap)
	if n := s.Top().Core().Explained(); n != nil && n.Explain() != "" {
		paintBubble(c, n.Explain(), n.Bounds(), whole)
	}
	if s.toast.seconds > 0 {
		paintToast(c, s.toast, whole)
	}
	s.backdrop.Refine(&s.cache)
	s.stale = image.Rectangle{}
	if s.cache.End(screen.Bounds().Size() == size) {
		s.stale.Max, s.still = size, 0
	}
	return s.cache.Spent(), s.stale.Empty()
}

// balloon wraps text, and gives the size of a box around it.
func balloon(text string, style graph.Style, width float64) ([]string, geom.Vec) {
	lines := style.Balance(text, width-2*ui.Pad)
	size := geom.V(0, float64(len(lines))*style.Leading()+20)
	for _, line := range lines {
		size.X = max(size.X, style.Width(line)+2*ui.Pad)
	}
	return lines, size
}

func paintBubble(c *graph.Canvas, text string, about, whole geom.Rect) {
	style := ui.Small.In(sprites.Ivory).At(graph.Centre)
	lines, size := balloon(text, style, 300)
	box := geom.Around(about.At(0.5, 0).Sub(geom.V(0, size.Y/2+10)), size)
	if box.Y < whole.Y {
		box.Y = about.Bottom() + 10
	}
	box = box.Within(whole)
	c.Box(box, 9, sprites.Night.Fade(0.96))
	c.Outline(box, 9, 1, sprites.Gold.Fade(0.6))
	c.Lines(lines, box, style)
}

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

func paintToast(c *graph.Canvas, t toast, whole geom.Rect) {
	alpha := min(1, t.seconds/toastFade)
	style := ui.Body.In(sprites.Ink.Fade(alpha)).At(graph.Centre)
	lines, size := balloon(t.text, style, min(whole.W, 560))
	size.Y = max(size.Y, ui.Touch)
	box := geom.Around(whole.At(0.5, 0).Add(geom.V(0, size.Y/2)), size)
	c.Frame(sprites.Scroll, box, sprites.White.Fade(alpha))
	c.Lines(lines, box, style)
}
