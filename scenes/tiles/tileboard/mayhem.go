package tileboard

import (
	"math"
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/tween"
	"pyramids/sprites"
)

func (d *director) crumble(e flaming.Event) []tween.Step {
	return []tween.Step{{
		Seconds: 0.85,
		Start:   func() { d.host.Play(audio.Rumble) },
		During: func(t float64) {
			d.site.standing[e.Subject.Tile].at.Y = world(e.Subject.Cell).Y - 0.08*tween.In(t)
			d.site.each(e.Taken, func(s *standing) { s.cracks, s.tremble = tween.Span(t, 0.1, 0.55), t })
		},
		End: func() {
			d.site.shake = 0.3
			d.site.each(e.Taken, func(s *standing) {
				d.site.particles.Dust(s.node.Pos.Add(geom.V(0, d.site.camera.tile*0.3)), d.site.camera.tile, 12)
				d.site.particles.Debris(s.node.Pos, d.site.camera.tile, 2, 16, materialOf(s.Tile).rubble)
			})
		},
	}, d.collect(e)}
}

const (
	spreadSeconds = 0.32 // for fire to reach the next tile
	burnSeconds   = 1.1
)

func (d *director) burn(e flaming.Event) []tween.Step {
	total := float64(slices.Max(e.Reach))*spreadSeconds + burnSeconds
	return []tween.Step{{
		Seconds: total,
		Start: func() {
			d.site.kindle(e.Subject, 0, total)
			for i, p := range e.Taken {
				delay := float64(e.Reach[i]) * spreadSeconds
				d.site.kindle(p, delay, total-delay+0.3)
			}
		},
		During: func(t float64) {
			for i, p := range e.Taken {
				lit := float64(e.Reach[i]) * spreadSeconds
				d.site.standing[p.Tile].char = tween.Span(t*total, lit+0.15, lit+burnSeconds)
			}
			d.site.each(e.Gone, func(s *standing) { s.node.Alpha = 1 - tween.Span(t, 0.7, 1) })
		},
		End: func() {
			d.site.each(slices.Concat(e.Taken, e.Gone), func(s *standing) {
				d.site.particles.Smoke(s.node.Pos, d.site.camera.tile, 3, false)
				d.site.particles.Embers(s.node.Pos, d.site.camera.tile, 6)
			})
		},
	}, d.collect(e)}
}

func (d *director) explode(e flaming.Event) []tween.Step {
	return []tween.Step{{
		Seconds: 0.75,
		Start:   func() { d.host.Play(audio.Fuse) },
		During: func(t float64) {
			d.site.each(e.Gone, func(s *standing) {
				s.tremble, s.glow = 1.5*t, sprites.Amber.Lighter(t*0.6).Fade(t)
				d.site.particles.Sparks(s.node.Pos, d.site.camera.tile*0.7, 1, sprites.Amber)
			})
		},
		End: func() {
			d.host.Play(audio.Boom)
			d.site.shake, d.site.flash = 1, 1
			d.site.each(e.Gone, func(s *standing) { d.site.particles.Blast(s.node.Pos, d.site.camera.tile) })
			d.site.each(e.Taken, func(s *standing) {
				s.cracks, s.char = 1, 0.5
				d.site.particles.Debris(s.node.Pos, d.site.camera.tile, 5, 14, materialOf(s.Tile).rubble)
			})
		},
	}, {
		Seconds: 0.45,
		Start:   func() { d.site.each(e.Gone, func(s *standing) { s.node.Hidden = true }) },
		During: func(t float64) {
			for _, p := range e.Taken {
				outwards := world(p.Cell).Sub(world(e.Subject.Cell))
				outwards.Y = max(outwards.Y, 0.2)
				d.site.standing[p.Tile].at = world(p.Cell).Add(outwards.Mul(0.55 * tween.Out(t) / outwards.Len()))
			}
		},
	}, d.collect(e)}
}

func (d *director) tumbleDie() []tween.Step {
	return []tween.Step{{
		Seconds: 1,
		Start:   func() { d.host.Play(audio.Rattle) },
		During: func(t float64) {
			d.site.die = die{face: flaming.Die[int(tween.Out(t)*17)*5%len(flaming.Die)], shown: min(1, t*6), rolling: 1 - t}
		},
	}}
}

func (d *director) showDie(e flaming.Event) []tween.Step {
	return []tween.Step{{
		Seconds: 1.3,
		Start: func() {
			d.host.Play(audio.WoodKnock)
			if e.Face == flaming.Smoke {
				d.host.Play(audio.Hiss)
				d.site.particles.Smoke(d.site.standing[e.Subject.Tile].node.Pos, d.site.camera.tile, 12, true)
			}
		},
		During: func(t float64) { d.site.die = die{face: e.Face, shown: 1 - tween.Span(t, 0.85, 1)} },
	}}
}

func (d *director) curse(e flaming.Event) []tween.Step {
	return []tween.Step{{
		Seconds: 1.7,
		Start:   func() { d.host.Play(audio.Curse) },
		During: func(t float64) {
			d.site.eye = tween.Span(t, 0, 0.3) * (1 - tween.Span(t, 0.88, 1))
			d.site.each(e.Taken, func(s *standing) {
				s.glow = sprites.Violet.Fade(tween.Span(t, 0.1, 0.5) * (0.85 + 0.15*math.Sin(t*14)))
			})
		},
		End: func() {
			d.site.each(e.Taken, func(s *standing) { d.site.particles.Sparks(s.node.Pos, d.site.camera.tile, 14, sprites.Violet) })
			d.seats.activate(e.Seat)
		},
	}, d.collect(e)}
}
