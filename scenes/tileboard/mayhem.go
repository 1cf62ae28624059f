package tileboard

import (
	"math"
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/tween"
	"pyramids/sprites"
)

func (b *Board) crumble(e flaming.Event) []tween.Step {
	return []tween.Step{{
		Seconds: 0.85,
		Start:   func() { b.Stage.Play(audio.Rumble) },
		During: func(t float64) {
			b.standing[e.Subject.Tile].at.Y = world(e.Subject.Cell).Y - 0.08*tween.In(t)
			b.each(e.Taken, func(s *standing) { s.cracks, s.tremble = tween.Span(t, 0.1, 0.55), t })
		},
		End: func() {
			b.shake = 0.3
			b.each(e.Taken, func(s *standing) {
				b.particles.Dust(s.node.Pos.Add(geom.V(0, b.camera.tile*0.3)), b.camera.tile, 12)
				b.particles.Debris(s.node.Pos, b.camera.tile, 2, 16, rubble(s.Tile))
			})
		},
	}, b.collect(e)}
}

const (
	spreadSeconds = 0.32 // for fire to reach the next tile
	burnSeconds   = 1.1
)

func (b *Board) burn(e flaming.Event) []tween.Step {
	total := float64(slices.Max(e.Reach))*spreadSeconds + burnSeconds
	return []tween.Step{{
		Seconds: total,
		Start: func() {
			b.kindle(e.Subject, 0, total)
			for i, p := range e.Taken {
				delay := float64(e.Reach[i]) * spreadSeconds
				b.kindle(p, delay, total-delay+0.3)
			}
		},
		During: func(t float64) {
			for i, p := range e.Taken {
				lit := float64(e.Reach[i]) * spreadSeconds
				b.standing[p.Tile].char = tween.Span(t*total, lit+0.15, lit+burnSeconds)
			}
			b.each(e.Gone, func(s *standing) { s.node.Alpha = 1 - tween.Span(t, 0.7, 1) })
		},
		End: func() {
			b.each(slices.Concat(e.Taken, e.Gone), func(s *standing) {
				b.particles.Smoke(s.node.Pos, b.camera.tile, 3, false)
				b.particles.Embers(s.node.Pos, b.camera.tile, 6)
			})
		},
	}, b.collect(e)}
}

func (b *Board) explode(e flaming.Event) []tween.Step {
	return []tween.Step{{
		Seconds: 0.75,
		Start:   func() { b.Stage.Play(audio.Fuse) },
		During: func(t float64) {
			b.each(e.Gone, func(s *standing) {
				s.tremble, s.glow = 1.5*t, sprites.Amber.Lighter(t*0.6).Fade(t)
				b.particles.Sparks(s.node.Pos, b.camera.tile*0.7, 1, sprites.Amber)
			})
		},
		End: func() {
			b.Stage.Play(audio.Boom)
			b.shake, b.flash = 1, 1
			b.each(e.Gone, func(s *standing) { b.particles.Blast(s.node.Pos, b.camera.tile) })
			b.each(e.Taken, func(s *standing) {
				s.cracks, s.char = 1, 0.5
				b.particles.Debris(s.node.Pos, b.camera.tile, 5, 14, rubble(s.Tile))
			})
		},
	}, {
		Seconds: 0.45,
		Start:   func() { b.each(e.Gone, func(s *standing) { s.node.Hidden = true }) },
		During: func(t float64) {
			for _, p := range e.Taken {
				outwards := world(p.Cell).Sub(world(e.Subject.Cell))
				outwards.Y = max(outwards.Y, 0.2)
				b.standing[p.Tile].at = world(p.Cell).Add(outwards.Mul(0.55 * tween.Out(t) / outwards.Len()))
			}
		},
	}, b.collect(e)}
}

func (b *Board) tumbleDie() []tween.Step {
	return []tween.Step{{
		Seconds: 1,
		Start:   func() { b.Stage.Play(audio.Rattle) },
		During: func(t float64) {
			b.die = die{face: flaming.Die[int(tween.Out(t)*17)*5%len(flaming.Die)], shown: min(1, t*6), rolling: 1 - t}
		},
	}}
}

func (b *Board) showDie(e flaming.Event) []tween.Step {
	return []tween.Step{{
		Seconds: 1.3,
		Start: func() {
			b.Stage.Play(audio.WoodKnock)
			if e.Face == flaming.Smoke {
				b.Stage.Play(audio.Hiss)
				b.particles.Smoke(b.standing[e.Subject.Tile].node.Pos, b.camera.tile, 12, true)
			}
		},
		During: func(t float64) { b.die = die{face: e.Face, shown: 1 - tween.Span(t, 0.85, 1)} },
	}}
}

func (b *Board) curse(e flaming.Event) []tween.Step {
	return []tween.Step{{
		Seconds: 1.7,
		Start:   func() { b.Stage.Play(audio.Curse) },
		During: func(t float64) {
			b.eye, b.eyeOver = tween.Span(t, 0, 0.3)*(1-tween.Span(t, 0.88, 1)), e.Subject.Cell
			b.each(e.Taken, func(s *standing) {
				s.glow = sprites.Violet.Fade(tween.Span(t, 0.1, 0.5) * (0.85 + 0.15*math.Sin(t*14)))
			})
		},
		End: func() {
			b.each(e.Taken, func(s *standing) { b.particles.Sparks(s.node.Pos, b.camera.tile, 14, sprites.Violet) })
			b.moveTo(e)
		},
	}, b.collect(e)}
}
