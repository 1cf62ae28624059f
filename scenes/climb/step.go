package climb

import (
	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/fx"
)

// The beats of a step, in seconds.
const (
	leaps     = 0.15
	lands     = 0.55
	stepEnds  = 1.15
	newsLasts = 0.9
)

// step is the moment between a solved puzzle and the next, in which the climber leaps up the pyramid.
type step struct {
	scenes.Base
	door         *door
	climb        *local.Climb
	height, best int
	age          float64
	particles    fx.System
}

func newStep(d *door, c *local.Climb) *step {
	s := &step{Base: scenes.NewBase(d.Stage), door: d, climb: c, height: c.Height(), best: c.ToBeat.Height}
	s.Stretch = stretchAt(s.height)
	return s
}

func (s *step) record() bool { return s.best > 0 && s.height == s.best+1 }

func (s *step) news() string {
	switch {
	case s.record():
		return text.T("A new best!")
	case s.Stretch > stretchAt(s.height-1):
		return placeAt(s.height)
	default:
		return ""
	}
}

func (s *step) Layout(size geom.Vec) {
	s.Root.Clear()
	s.Root.Add(graph.Group()).Paint = s.paint
	s.Root.Add(ui.Particles(&s.particles))
	anywhere := s.Root.Add(graph.New(geom.R(0, 0, size.X, size.Y)))
	anywhere.Name, anywhere.Tap, anywhere.NoFocus, anywhere.Quiet = text.T("Climb on"), s.leave, true, true
}

func (s *step) Key(k input.Key) bool {
	if !k.Repeat {
		s.leave()
	}
	return true
}

func (s *step) leave() { s.door.goOn(s.climb) }

func (s *step) Update(seconds float64) {
	before, ends := s.age, stepEnds
	s.age += tween.Paced(seconds) * s.Stage.Settings.Speed
	s.Stage.Redraw()
	if s.news() != "" {
		ends += newsLasts
	}
	if before < lands && lands <= s.age {
		s.land()
	}
	if s.record() && s.age > lands && !s.Stage.Settings.ReducedMotion {
		ui.Fireworks(&s.particles, s.Stage.Size(), s.age-before)
	}
	if s.age >= ends {
		s.leave()
	}
}

func (s *step) land() {
	s.Stage.Play(audio.StoneKnock)
	if news := s.news(); news != "" {
		s.Stage.Play(audio.Fanfare)
		s.Stage.Announce(news)
	} else {
		s.Stage.Play(audio.King)
	}
	if p := s.pyramid(); !s.Stage.Settings.ReducedMotion {
		at := p.tread(float64(s.height))
		s.particles.Dust(at, p.run, 6)
		s.particles.Sparks(at, p.run, 26, sprites.Gold)
		s.particles.Ring(at, p.run*3, sprites.Gold)
	}
}

// way is how much of the leap has been made between two beats.
func (s *step) way(start, end float64) float64 {
	if s.Stage.Settings.ReducedMotion {
		return 1
	}
	return tween.Span(s.age, start, end)
}

// pyramid is seen from close by, and sinks as the view follows the climber.
func (s *step) pyramid() pyramid {
	size := s.Stage.Size()
	run := geom.Clamp(min(size.X/8.5, size.Y/9.5), 36, 90)
	p := pyramid{run: run, rise: run * slope, courses: s.height + 16, gilded: s.height, within: geom.R(0, -20, size.X, size.Y+40)}
	if s.way(0, lands) < 1 {
		p.gilded--
	}
	followed := float64(s.height-1) + tween.Smooth(s.way(leaps, lands+0.35))
	p.foot = geom.V(size.X*0.44, size.Y*0.68).Sub(p.tread(followed))
	p.foot.Y = max(p.foot.Y, size.Y*0.8)
	return p
}

func (s *step) paint(c *graph.Canvas) {
	p, size := s.pyramid(), s.Stage.Size()
	if p.foot.Y < size.Y {
		ground := geom.R(0, p.foot.Y, size.X, size.Y)
		c.Fill(ground, sprites.Night)
		c.Fill(ground.CutTop(3, 0), sprites.Gold.Darker(0.3))
	}
	p.paint(c)
	if s.best > 0 && s.best != p.gilded {
		p.paintFlag(c, s.best, p.run)
	}
	who := climber{s.Stage.Settings.Person(), sprites.Pleased, float64(s.height-1) + s.way(leaps, lands)}
	if p.gilded == s.height {
		who.mood = sprites.Triumphant
	}
	p.paintClimber(c, who, p.run*1.35)
	s.paintHeight(c, geom.R(ui.Pad, size.Y*0.06, min(size.X*0.8, size.X*0.3+size.Y*0.35)-2*ui.Pad, size.Y*0.36), p.gilded)
}

// paintHeight stands in the sky, clear of the slope.
func (s *step) paintHeight(c *graph.Canvas, sky geom.Rect, height int) {
	size := min(sky.H*0.55, sky.W*0.6)
	words := ui.Display.Sized(max(20, size*0.24)).At(graph.Centre).Shadowed()
	c.Haze(geom.Around(sky.Centre(), geom.V(size*1.6, sky.H*0.8)), size/2, 48, sprites.Night.Fade(0.35))
	c.Text(text.T("Height"), sky.CutTop(words.Leading(), 0), words.In(sprites.Ivory))
	number := sky.CutTop(size*1.1, 0)
	swell := tween.Hump(s.way(lands, lands+0.3))
	c.Light(number.Centre(), size*3, sprites.Gold.Fade(0.15+0.5*swell))
	c.Text(text.Number(height), number, ui.Strong.Sized(size).In(sprites.Gold).At(graph.Centre).Shadowed())
	if news := s.news(); height == s.height && news != "" {
		line := sky.CutTop(words.Leading()+ui.Gap, 0)
		c.Frame(sprites.Plate, geom.Around(line.Centre(), geom.V(words.Width(news)+2*ui.Pad, line.H)), sprites.White) // the sun may be behind it
		c.Text(news, line, words)
	}
}
