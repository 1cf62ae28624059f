package scenes

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/backdrop"
)

// Draw paints the frame, unless nothing has changed: an untouched screen lets the engine rest.
// It reports the time that went on rasterising art, and whether all the art is sharp by now.
func (s *Stage) Draw(screen *ebiten.Image) (rasterising time.Duration, sharp bool) {
	if s.stale.Empty() {
		return 0, true
	}
	s.cache.Begin(s.frame.forArt())
	size := screen.Bounds().Size()
	screen = screen.SubImage(s.stale).(*ebiten.Image)
	s.backdrop.Outlook = s.Outlook()
	s.backdrop.Draw(screen, size, &s.cache)
	c := graph.NewCanvas(screen, &s.cache, s.density)
	c.Back = s.Settings.Back
	for _, scene := range s.shown {
		c.Draw(scene.Core().Root)
	}
	whole := geom.R(0, 0, s.size.X, s.size.Y).Inset(ui.Gap, ui.Gap)
	if n := s.Top().Core().Explained(); n != nil && n.Explain() != "" {
		s.paintBubble(c, n.Explain(), n.Bounds(), whole)
	}
	if s.herald.shown != nil {
		s.paintHerald(c)
	}
	if s.toast.seconds > 0 {
		s.paintToast(c, s.UnderSign(whole))
	}
	if sign := s.Sign(); sign != "" {
		paintSign(c, sign, s.size.X)
	}
	s.backdrop.Refine(&s.cache)
	s.stale = image.Rectangle{}
	if s.cache.End(screen.Bounds().Size() == size) {
		s.stale.Max, s.still = size, 0
	}
	return s.cache.Spent(), s.stale.Empty()
}

// Outlook is what the backdrop shows.
func (s *Stage) Outlook() backdrop.Outlook {
	for _, scene := range slices.Backward(s.stack) {
		if stretch := scene.Core().Stretch; stretch > 0 {
			return backdrop.Outlook{Stretch: stretch}
		}
	}
	return backdrop.Outlook{Sky: s.Settings.Sky}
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

func (s *Stage) paintBubble(c *graph.Canvas, text string, about, whole geom.Rect) {
	style := ui.Small.In(sprites.Ivory).At(graph.Centre)
	lines, size := balloon(text, style, 300)
	box := geom.Around(about.At(0.5, 0).Sub(geom.V(0, size.Y/2+10)), size)
	if kept, covered := s.covers(box); covered {
		box.Y = kept.Y - box.H - 2
	}
	if box.Y < whole.Y {
		box.Y = about.Bottom() + 10
	}
	box = box.Within(whole)
	c.Box(box, 9, sprites.Night)
	c.Outline(box, 9, 1, sprites.Gold.Fade(0.6))
	c.Lines(lines, box, style)
}
