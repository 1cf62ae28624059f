package tileboard

import (
	"math"
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/fx"
	"pyramids/sprites/paint"
)

// effects is what mayhem shows besides the tiles: flames, the die, the eye, the flash and the shake.
type effects struct {
	clock        float64
	flames       []flame
	die          die
	eye          float64
	subject      flaming.Cell // of the latest event
	emblem       geom.Rect    // where the die or the eye stands, while it shows
	shake, flash float64
}

type flame struct {
	cell      flaming.Cell
	age, life float64 // its age is negative until it catches
}

// strength flares up and then sinks, so that the front of the fire stands out and the charred tile shows behind it.
func (f flame) strength() float64 {
	return tween.Span(f.age, 0, 0.3) * (1 - 0.55*tween.Span(f.age, 0.5, 1.3)) * tween.Span(f.life-f.age, 0, 0.45)
}

type die struct {
	face           flaming.Face
	shown, rolling float64
}

func (st *site) kindle(p flaming.Placed, delay, seconds float64) {
	st.flames = append(st.flames, flame{cell: p.Cell, age: -delay, life: seconds})
}

func (st *site) tickEffects(dt float64) bool {
	lively := len(st.flames) > 0 || st.shake > 0 || st.flash > 0
	st.clock = math.Mod(st.clock+dt, 100*math.Pi) // small enough for a shader's floats
	st.shake, st.flash = max(0, st.shake-dt*2.2), max(0, st.flash-dt*3.5)
	if st.host.Settings.ReducedMotion {
		st.shake, st.flash = 0, 0
	}
	st.shaken.Pos = geom.V(math.Sin(st.clock*61), math.Cos(st.clock*47)).Mul(st.shake * 9)
	for i := range st.flames {
		f := &st.flames[i]
		if f.age <= 0 && f.age+dt > 0 {
			st.host.Play(audio.Crackle)
		}
		f.age += dt
		at := st.camera.at(world(f.cell))
		st.particles.Embers(at, st.camera.tile, st.particles.Times(14*f.strength(), dt))
		st.particles.Smoke(at.Sub(geom.V(0, st.camera.tile)), st.camera.tile*0.8, st.particles.Times(1.5*f.strength(), dt), false)
	}
	st.flames = slices.DeleteFunc(st.flames, func(f flame) bool { return f.age > f.life })
	return lively
}

// placeEmblem finds the die or the eye some open air, and leaves it there for as long as that stays open.
func (st *site) placeEmblem() {
	const least = 40.0
	if st.die.shown == 0 && st.eye == 0 {
		st.emblem = geom.Rect{}
		return
	}
	air := st.air()
	if air.holds(st.emblem) {
		return
	}
	side := geom.Clamp(st.field.H*0.2, 60, 104) * st.zoom
	if st.eye > 0 {
		side = max(st.camera.aimTile*1.8, 110)
	}
	st.emblem = air.largest(geom.V(side, side), least, st.camera.aimedBox(st.subject).At(0.5, 0.25))
	if st.emblem.W == 0 {
		st.emblem = square(st.recap.At(1, 0.5).Sub(geom.V(least/2, 0)), least)
	}
}

func (st *site) paintEffects(c *graph.Canvas) {
	side := st.camera.tile
	dimming := 1 / math.Sqrt(1+float64(len(st.flames))/3) // so that many lights do not add up to white
	for _, f := range st.flames {
		flicker := 0.36 + 0.07*math.Sin(st.clock*13+float64(f.cell.X))
		c.Light(st.camera.at(world(f.cell)), side*4.5, sprites.Amber.Fade(f.strength()*flicker*dimming))
	}
	screen, matrix := c.Target()
	for _, f := range st.flames {
		if foot := st.camera.box(f.cell).At(0.5, 1); f.age > 0 {
			height := side * (1.7 + 0.7*paint.Hash(f.cell.X, f.cell.Row))
			if st.BigScreen() {
				height *= 1.3
			}
			area := geom.R(foot.X-side*0.72, foot.Y-height, side*1.44, height+side*0.08)
			fx.Flame(screen, matrix, area, st.clock, float64(f.cell.X%16*3+f.cell.Row*7), f.strength())
		}
	}
	if at, width := st.emblem.Centre(), st.emblem.W; st.eye > 0 && width > 0 {
		c.Light(at, width*2.4, sprites.Violet.Fade(0.5*st.eye))
		c.ArtFrom(graph.Eye, width, at, width*(0.7+0.3*st.eye), sprites.White.Fade(st.eye))
	}
	if st.flash > 0 {
		c.Fill(geom.R(-20, -20, st.size.X+40, st.size.Y+40), sprites.Gold.Lighter(0.7).Fade(0.55*st.flash*st.flash))
	}
	if st.die.shown > 0 && st.emblem.W > 0 {
		st.paintDie(c)
	}
}

// paintDie spins it within its own room, smaller while it turns.
func (st *site) paintDie(c *graph.Canvas) {
	side, left := st.emblem.W*0.9, tween.In(st.die.rolling)
	n := ui.Painted(square(st.emblem.Centre(), side), func(c *graph.Canvas, box geom.Rect) {
		c.Haze(box.Moved(geom.V(0, 4)), 14, 8, sprites.Night.Fade(0.6))
		c.Art(graph.Die(st.die.face), geom.Vec{}, side, sprites.White)
	})
	n.Scale = geom.V(1, 1).Mul(1 - 0.3*tween.Span(st.die.rolling, 0, 0.25))
	n.Angle, n.Alpha = -left*4*math.Pi, st.die.shown
	c.Draw(n)
}
