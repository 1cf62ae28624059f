package tileboard

import (
	"math"
	"slices"
	"strings"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/graph"
	"pyramids/scenes/tween"
	"pyramids/scenes/ui"
	"pyramids/sprites"
	"pyramids/sprites/fx"
	"pyramids/sprites/paint"
)

// spectacle is what mayhem shows besides the tiles: flames, the die, the eye, the flash and the shake.
type spectacle struct {
	clock        float64
	flames       []flame
	die          die
	eye          float64
	eyeOver      flaming.Cell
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

func rubble(t flaming.Tile) paint.Colour {
	switch t.Kind() {
	case flaming.Straw:
		return paint.Hex(0xe6c25c)
	case flaming.Wood:
		return paint.Hex(0xa9662f)
	default:
		return paint.Hex(0xa5a1ab)
	}
}

func (b *Board) kindle(p flaming.Placed, delay, seconds float64) {
	b.flames = append(b.flames, flame{cell: p.Cell, age: -delay, life: seconds})
}

func (b *Board) tickSpectacle(dt float64) bool {
	lively := len(b.flames) > 0 || b.shake > 0 || b.flash > 0
	b.clock = math.Mod(b.clock+dt, 100*math.Pi) // small enough for a shader's floats
	b.shake, b.flash = max(0, b.shake-dt*2.2), max(0, b.flash-dt*3.5)
	if b.Stage.Settings.ReducedMotion {
		b.shake, b.flash = 0, 0
	}
	b.shaken.Pos = geom.V(math.Sin(b.clock*61), math.Cos(b.clock*47)).Mul(b.shake * 9)
	for i := range b.flames {
		f := &b.flames[i]
		if f.age <= 0 && f.age+dt > 0 {
			b.Stage.Play(audio.Crackle)
		}
		f.age += dt
		at := b.camera.at(world(f.cell))
		b.particles.Embers(at, b.camera.tile, b.particles.Times(14*f.strength(), dt))
		b.particles.Smoke(at.Sub(geom.V(0, b.camera.tile)), b.camera.tile*0.8, b.particles.Times(1.5*f.strength(), dt), false)
	}
	b.flames = slices.DeleteFunc(b.flames, func(f flame) bool { return f.age > f.life })
	return lively
}

func (b *Board) paintSpectacle(c *graph.Canvas) {
	side := b.camera.tile
	dimming := 1 / math.Sqrt(1+float64(len(b.flames))/3) // so that many lights do not add up to white
	for _, f := range b.flames {
		flicker := 0.36 + 0.07*math.Sin(b.clock*13+float64(f.cell.X))
		c.Light(b.camera.at(world(f.cell)), side*4.5, sprites.Amber.Fade(f.strength()*flicker*dimming))
	}
	screen, matrix := c.Target()
	for _, f := range b.flames {
		if foot := b.camera.box(f.cell).At(0.5, 1); f.age > 0 {
			height := side * (1.7 + 0.7*paint.Hash(f.cell.X, f.cell.Row))
			area := geom.R(foot.X-side*0.72, foot.Y-height, side*1.44, height+side*0.08)
			fx.Flame(screen, matrix, area, b.clock, float64(f.cell.X%16*3+f.cell.Row*7), f.strength())
		}
	}
	if b.eye > 0 {
		width := max(side*2.2, 110)
		at := square(b.camera.box(b.eyeOver).At(0.5, 0).Sub(geom.V(0, width*0.32)), width*0.7).Within(b.field).Centre()
		c.Light(at, width*2.4, sprites.Violet.Fade(0.5*b.eye))
		c.ArtFrom(graph.Eye, max(b.camera.aimTile*2.2, 110), at, width*(0.7+0.3*b.eye), sprites.White.Fade(b.eye))
	}
	if b.flash > 0 {
		c.Fill(geom.R(-20, -20, b.size.X+40, b.size.Y+40), sprites.Gold.Lighter(0.7).Fade(0.55*b.flash*b.flash))
	}
	if b.die.shown > 0 {
		b.paintDie(c)
	}
}

func (b *Board) paintDie(c *graph.Canvas) {
	side, left := geom.Clamp(b.field.H*0.2, 60, 104), tween.In(b.die.rolling)
	rest := b.field.At(0.5, 0).Add(geom.V(0, side*0.75))
	n := ui.Painted(square(rest, side), func(c *graph.Canvas, box geom.Rect) {
		c.Haze(box.Moved(geom.V(0, 6)), 14, 12, sprites.Night.Fade(0.6))
		c.Art(graph.Die(b.die.face), geom.Vec{}, side, sprites.White)
	})
	n.Pos = rest.Sub(geom.V(left*b.field.W*0.38, math.Abs(math.Sin(b.die.rolling*3*math.Pi))*side*0.45*b.die.rolling))
	n.Angle, n.Alpha = -left*4*math.Pi, b.die.shown
	c.Draw(n)
	if b.die.rolling == 0 {
		ui.Badge(c, rest.Add(geom.V(0, side/2+20)), 26, strings.ToUpper(b.die.face.String()), sprites.Gold.Fade(b.die.shown))
	}
}
