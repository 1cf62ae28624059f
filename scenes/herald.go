package scenes

import (
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/honours"
	"pyramids/internal/letters"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// herald tells of new honours on a ribbon that takes no input. It waits until no table is in play, so it hides no piece and spoils no ending.
type herald struct {
	judge   *honours.Judge
	waiting []honours.Award
	shown   []honours.Award
	age     float64 // seconds since the awards were free to be shown
}

// In seconds. The pause lets an ending have its say first.
const heraldPause, heraldSlide, heraldEnd = 1.5, 0.4, 7.0

// judgeHonours needs every result to have been read.
func (s *Stage) judgeHonours() {
	if h := &s.herald; h.judge.Due() && s.Work(h.judge.Step) {
		h.waiting = append(h.waiting, h.judge.TakeAwards()...)
	}
}

func (s *Stage) advanceHerald(seconds float64) {
	h := &s.herald
	if len(h.waiting)+len(h.shown) == 0 {
		return
	}
	before := h.presence()
	h.age += seconds
	switch {
	case s.Top().Core().HasTable || s.toast.seconds > 0 && h.shown == nil || h.age > heraldEnd:
		h.shown, h.age = nil, 0
	case h.shown == nil && h.age > heraldPause:
		h.shown, h.waiting = h.waiting, nil
		s.Play(audio.King)
		s.Announce(text.Join(ui.Sentence(h.title()), h.detail()))
	}
	if h.presence() != before {
		s.Redraw()
	}
}

func (h *herald) presence() float64 {
	if h.shown == nil {
		return 0
	}
	return min(tween.Span(h.age, heraldPause, heraldPause+heraldSlide), 1-tween.Span(h.age, heraldEnd-heraldSlide, heraldEnd))
}

func (h *herald) title() string {
	switch first := h.shown[0]; {
	case len(h.shown) > 1:
		return text.N(len(h.shown), "{n} new honour", "{n} new honours")
	case first.Holder != honours.Owner:
		return text.Labelled(text.Player(letters.Shown(string(first.Holder)), rules.Human), first.Name())
	default:
		return text.T("New honour: {amulet}", first.Name())
	}
}

func (h *herald) detail() string {
	if len(h.shown) > 1 {
		return text.T("See them in Statistics.")
	}
	return h.shown[0].Asks()
}

// Headline is the strip at the top that a ribbon may cover, so an ending puts nothing there but its title.
func (s *Stage) Headline() geom.Rect {
	area := s.UnderSign(geom.R(0, 0, s.size.X, s.size.Y))
	return area.CutTop(geom.Clamp(min(s.size.X, s.size.Y)*0.16, ui.Touch+2*ui.Gap, 130), 0)
}

func (s *Stage) paintHerald(c *graph.Canvas) {
	const tallest, overlap, mostAmulets, pad = 64.0, 26.0, 3, 8.0
	h, whole := &s.herald, s.Headline().Inset(ui.Gap, ui.Gap/2)
	whole.H = min(whole.H, tallest)
	size := whole.H - pad
	amulets := h.shown[:min(len(h.shown), mostAmulets)]
	art := size + overlap*float64(len(amulets)-1)
	title, detail := ui.Strong.In(sprites.Gold), ui.Small.In(sprites.Ivory)
	width := min(max(title.Width(h.title()), detail.Width(h.detail()))+2, min(whole.W, 480)-art-4*pad)
	titleHeight, detailHeight := title.Height(h.title(), width), detail.Height(h.detail(), width)
	if titleHeight+detailHeight > whole.H {
		titleHeight, detailHeight = size, 0
	}
	box := s.placeNews(geom.Around(whole.Centre(), geom.V(art+width+4*pad, whole.H)))
	offstage := -box.H - pad
	if box.Y > whole.Bottom() {
		offstage = s.size.Y + pad
	}
	if !s.Settings.ReducedMotion {
		box.Y = geom.Lerp(offstage, box.Y, tween.Out(h.presence()))
	}
	c.Haze(box, 14, 10, sprites.Gold.Fade(0.35))
	c.Box(box, 14, sprites.Night)
	c.Outline(box, 14, 1.5, sprites.Gold)
	box = box.Inset(pad, 0)
	left := box.CutLeft(art, pad).At(0, 0.5)
	for i, a := range slices.Backward(amulets) {
		award.PaintAmulet(c, sprites.Amulet(a.ID), true, left.Add(geom.V(size/2+overlap*float64(i), 0)), size)
	}
	box = geom.R(box.X, box.Centre().Y-(titleHeight+detailHeight)/2, width, titleHeight+detailHeight)
	c.Text(h.title(), box.CutTop(titleHeight, 0), title)
	if detailHeight > 0 {
		c.Text(h.detail(), box, detail)
	}
}
