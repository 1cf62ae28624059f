package pages

import (
	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/fx"
)

const celebrationSeconds = 3.8

type celebration struct {
	scenes.Base
	headline  string
	results   *scenes.Page
	age       float64
	particles fx.System
}

// Celebrate crowns a winner with fireworks, which any click or key skips, and then shows the results.
func Celebrate(results *scenes.Page) scenes.Scene {
	stage, headline := results.Stage, results.Title
	c := &celebration{Base: scenes.NewBase(stage), headline: headline, results: results}
	c.Dialog = true
	stage.Play(audio.Fanfare)
	stage.Host.Announce(headline)
	return c
}

func (s *celebration) Layout(size geom.Vec) {
	s.Root.Clear()
	anywhere := s.Root.Add(graph.New(geom.R(0, 0, size.X, size.Y)))
	anywhere.Name, anywhere.Tap = text.T("Skip"), s.finish
	s.Root.Add(ui.Particles(&s.particles))
	width := min(size.X, size.Y) * 0.34
	medal := s.Root.Add(ui.Painted(geom.Around(size.Mul(0.5), geom.V(width, width)), func(c *graph.Canvas, box geom.Rect) {
		c.Haze(box.Inset(width*0.05, width*0.05), width/2, 24, sprites.Night.Fade(0.7))
		c.Light(geom.Vec{}, width*3, sprites.Gold.Fade(0.35))
		if s.results.Emblem != nil {
			s.results.Emblem(c, width)
		} else {
			c.Art(graph.Medallion, geom.Vec{}, width, sprites.White)
			c.Glyph(sprites.Crown, geom.Vec{}, width*0.36, sprites.Gold)
		}
		style := ui.Display.Sized(max(28, width*0.15)).At(graph.Centre)
		banner := geom.Around(box.At(0.5, 1).Add(geom.V(0, 12)), geom.V(min(style.Width(s.headline)+64, size.X-16), style.Size+30))
		c.Frame(sprites.Panel, banner, sprites.White)
		c.Text(s.headline, banner.Inset(20, 0), style)
	}))
	medal.Tick = func(float64) bool {
		scale := tween.Spring(tween.Span(s.age, 0, 0.6))
		medal.Scale = geom.V(scale, scale)
		return true
	}
}

func (s *celebration) Update(dt float64) {
	if !s.Stage.Settings.ReducedMotion {
		ui.Fireworks(&s.particles, s.Stage.Size(), dt)
	}
	s.age += dt
	if s.age > celebrationSeconds {
		s.finish()
	}
}

func (s *celebration) Key(k input.Key) bool {
	if !k.Repeat {
		s.finish()
	}
	return true
}

func (s *celebration) finish() {
	s.results.Behind = ui.Particles(new(s.particles))
	s.particles = fx.System{} // they have moved to the page
	s.results.Interrupts()
	s.Stage.Replace(s, s.results)
}
