package ceremony

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
	"pyramids/sprites"
)

const buttonHeight = 48.0

// Layout stands the podium on a floor that holds the buttons. What was built goes beside it, or over it on a tall screen.
func (s *Scene) Layout(size geom.Vec) {
	note := s.outcome.Note
	if s.outcome = s.tell(); s.outcome.Note != note && s.outcome.Note != "" {
		s.Stage.Announce(s.outcome.Note)
	}
	whole := geom.R(0, 0, size.X, size.Y)
	s.Root.Clear()
	s.Root.Add(ui.Veil(size, 0.4))
	s.Root.Add(ui.Particles(&s.particles))

	area := s.Stage.UnderSign(whole)
	floor := area.CutBottom(max(size.Y*0.1, buttonHeight+2*ui.Gap), 0)
	area = area.Inset(size.X/45, 0) // margins are shares, so that Larger text takes no room from the words
	head := area.CutTop(s.Stage.Headline().H, 0)
	title := ui.Display.Sized(head.H * 0.56).At(graph.Centre).Shadowed()
	corner := ui.Touch + ui.Gap
	if !graph.Enlarged() {
		corner = max(corner, size.X/5) // or the title would have more room than with Larger text
	}
	s.Root.Add(ui.Label(head.Inset(corner, 2), s.outcome.Title, title)).ID = scenes.KeepInViewID

	podium := s.addNewsAndBuilt(area)
	if feat := s.outcome.Feat; feat != nil {
		s.Root.Add(ui.Painted(podium, func(c *graph.Canvas, box geom.Rect) { feat(c, box, s.age) }))
	} else {
		s.Root.Add(podiumAt(podium, s.outcome.Places, func() float64 { return s.age }))
	}
	s.Root.Add(ui.Painted(geom.R(floor.X, floor.Y, floor.W, floor.H+20), func(c *graph.Canvas, box geom.Rect) {
		c.Fill(box, sprites.Night)
		c.Fill(box.CutTop(3, 0), sprites.Gold.Darker(0.3))
	}))
	if s.led {
		s.addButtons(floor.Inset(ui.Gap, (floor.H-buttonHeight)/2).Moved(geom.V(0, 1)))
		s.addCorners(geom.R(head.X, head.Y+ui.Gap, head.W, ui.Touch))
	} else {
		anywhere := s.Root.Add(graph.New(whole))
		anywhere.Name, anywhere.Tap, anywhere.NoFocus = text.T("Skip"), s.lead, true
	}
	if over := s.outcome.Over; over != nil {
		s.Root.Add(graph.Group()).Paint = func(c *graph.Canvas) { over(c, whole.Inset(ui.Pad, size.Y*0.1)) }
	}
	s.Stage.Redraw()
}

// addNewsAndBuilt takes their room out of an area, and gives what is left for the podium.
func (s *Scene) addNewsAndBuilt(area geom.Rect) (podium geom.Rect) {
	built, size := s.outcome.Built, s.Stage.Size()
	if built == nil {
		s.addNews(&area, area.H*0.36)
		return area
	}
	if size.X > size.Y {
		podium = area.CutRight(area.W*min(0.66, 0.34+0.06*float64(len(s.outcome.Places))), ui.Pad)
		s.addNews(&area, area.H*0.58)
	} else {
		podium = area.CutBottom(max(size.Y*0.29, 140)+rowsHeight(area.W, len(s.outcome.Places)), ui.Gap/2)
		s.addNews(&area, area.H*0.54)
	}
	s.Root.Add(graph.Group()).Paint = func(c *graph.Canvas) { built(c, area, tween.Smooth(tween.Span(s.age, 0.2, glideEnds))) }
	return podium
}

// addNews cuts as many lines as a height allows from the top of an area.
func (s *Scene) addNews(area *geom.Rect, most float64) {
	size, news := s.Stage.Size(), slices.Concat(s.outcome.News, s.outcome.Awards)
	style := ui.Strong.Sized(geom.Clamp(min(size.X, size.Y)/40, 13, 20))
	if s.outcome.Large {
		style.Size *= 1.25
	} else if s.outcome.Note != "" {
		news = slices.Insert(news, 0, Line{Words: s.outcome.Note, Glyph: sprites.Restart})
	}
	if min(size.X, size.Y) < 400 {
		style = style.Least()
	}
	sign, gap := style.Size*1.5, style.Size*0.22
	s.lines = 0
	for i, line := range news {
		lines := style.Balance(line.Words, area.W-sign-2.5*ui.Gap)
		pill := geom.V(0, max(sign, float64(len(lines))*style.Leading())+gap)
		if most -= pill.Y + gap; most < 0 {
			return
		}
		for _, words := range lines {
			pill.X = max(pill.X, style.Width(words)+sign+2.5*ui.Gap)
		}
		n := s.Root.Add(ui.Painted(geom.Around(area.CutTop(pill.Y, gap).Centre(), pill), func(c *graph.Canvas, box geom.Rect) {
			c.Box(box, sign/2, sprites.Night.Fade(0.8))
			box.CutLeft(ui.Gap/2, 0)
			line.paintSign(c, box.CutLeft(sign, ui.Gap*0.75).Centre(), sign)
			c.Lines(lines, box, style)
		}))
		n.Tick = func(float64) bool {
			n.Alpha = tween.Span(s.age, arrival(i), arrival(i)+newsBeat/2)
			n.Scale = geom.V(1, 1).Mul(geom.Lerp(0.7, 1, tween.Spring(n.Alpha)))
			return false // the scene redraws for as long as it ages
		}
		n.Tick(0)
		s.lines++
	}
}

func (l Line) paintSign(c *graph.Canvas, at geom.Vec, size float64) {
	if l.Speaker != nil {
		c.Glyph(sprites.Smile, at, size*0.8, award.ColourOf(*l.Speaker))
	} else {
		c.Glyph(l.Glyph, at, size*0.8, sprites.Gold)
	}
}

func given(buttons ...ui.Button) []ui.Button {
	return slices.DeleteFunc(buttons, func(b ui.Button) bool { return b.Do == nil })
}

func (s *Scene) addButtons(bar geom.Rect) {
	const widest = 250.0
	o := s.outcome
	onward, lesser := given(o.Main, o.Second), slices.Clone(o.Lesser)
	for i := range onward {
		onward[i].Glyph = sprites.NoGlyph
	}
	for i := range lesser {
		lesser[i].Stacked = true
	}
	each := geom.Clamp(bar.W/6, 52, 104)
	if len(lesser) == 1 {
		each = max(each, 76)
	}
	width, aside := widest*float64(len(onward)), each*float64(len(lesser))
	if !o.Large {
		bar = bar.Inset(max(0, bar.W-width-aside-ui.Gap)/2, 0)
	}
	side := bar.CutRight(aside, ui.Gap)
	if len(onward) > 0 {
		s.Root.Add(ui.Buttons(bar.CutLeft(min(width, bar.W), ui.Gap), len(onward), ui.Gap, onward...))
	} else if o.Large {
		bar.CutLeft(aside, ui.Gap) // to centre the note
	}
	if len(lesser) > 0 {
		s.Root.Add(ui.Buttons(side, len(lesser), ui.Gap/2, lesser...))
	}
	if o.Large {
		s.Root.Add(ui.Label(bar, o.Note, ui.Strong.Sized(bar.H*0.72).In(sprites.Turquoise).At(graph.Centre)))
	}
}

// addCorners has the ways out, by their glyphs alone.
func (s *Scene) addCorners(row geom.Rect) {
	corners := s.Root.Add(graph.Group())
	if exit := s.outcome.Exit; exit.Do != nil {
		exit.Name, exit.Label = exit.Label, ""
		corners.Add(exit.Node(row.CutLeft(ui.Touch, 0)))
	}
	corners.Add(scenes.CloseButton(s.Stage.Pop).Node(row.CutRight(ui.Touch, 0)))
	if s.outcome.Large {
		corners.Alpha = play.QuietAlpha
	}
}
