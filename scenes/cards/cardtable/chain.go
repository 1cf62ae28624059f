package cardtable

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/fx"
	"pyramids/sprites/paint"
)

// chain is a sun beside the apex that counts a run's removals. It swells with each, catches fire, and sets at a draw.
type chain struct {
	flourish *flourish
	node     *graph.Node
	count    int
	shown    int     // the count, or the last one while the sun sets
	age      float64 // seconds since the count changed
}

const (
	chainSeconds = 0.45
	blazingChain = 5
	hottestChain = 10
)

func newChain(f *flourish, parent *graph.Node) *chain {
	ch := &chain{flourish: f, node: parent.Add(graph.Group()), age: chainSeconds}
	ch.node.Paint, ch.node.Tick, ch.node.Hidden = ch.paint, ch.tick, true
	return ch
}

// place takes the side of the apex that neither the note nor the cleared cards have.
func (ch *chain) place() {
	f, side := ch.flourish, 2.65
	if f.leftHanded {
		side = -side
	}
	width := geom.Clamp(92, f.card*1.5, f.card*2.5) // larger beside a phone's small cards
	ch.node.Place(geom.Around(f.places[0].Add(geom.V(side*f.card, 0)), geom.V(width, width)))
}

func (ch *chain) heat() float64 { return min(1, float64(ch.shown)/hottestChain) }

func (ch *chain) colour() paint.Colour {
	return paint.Ramp(ch.heat(), sprites.Turquoise, sprites.Gold, sprites.Amber, ui.Danger)
}

func (ch *chain) follow() {
	f, before := ch.flourish, ch.count
	if f.run == nil || f.run.Chain() == before {
		return
	}
	ch.count, ch.age = f.run.Chain(), 0
	if ch.count == 0 {
		return
	}
	ch.shown, ch.node.Hidden = ch.count, false
	if ch.count > max(1, before) && !f.host.Settings.ReducedMotion {
		f.particles.Ring(ch.node.Pos, ch.node.Size.X*(1.4+ch.heat()), ch.colour())
		f.particles.Sparks(ch.node.Pos, ch.node.Size.X, 4*min(ch.count, hottestChain), ch.colour())
	}
}

func (ch *chain) tick(dt float64) bool {
	moving := ch.age < chainSeconds
	ch.age += dt
	way := tween.Span(ch.age, 0, chainSeconds)
	scale := geom.Lerp(0.72, 1, ch.heat()) * geom.Lerp(0.6, 1, tween.Spring(way))
	ch.node.Alpha = 1
	if ch.count == 0 {
		scale, ch.node.Alpha = geom.Lerp(0.72, 1, ch.heat())*(1-way/2), 1-way
		ch.node.Hidden = way == 1
	}
	ch.node.Scale = geom.V(scale, scale)
	return moving
}

func (ch *chain) paint(c *graph.Canvas) {
	box := ch.node.Box()
	c.Light(geom.Vec{}, box.W*(1.6+1.6*ch.heat()), ch.colour().Fade(0.25+0.4*ch.heat()))
	if screen, matrix := c.Target(); ch.count >= blazingChain && ch.flourish.host.Root.Alpha > 0.5 {
		for _, x := range []float64{-0.26, 0.26, 0} {
			flame := geom.R(box.W*(x-0.4), -box.H*(0.95-x*x*3), box.W*0.8, box.H*1.05)
			fx.Flame(screen, matrix, flame, float64(ch.count)+min(ch.age, chainSeconds), 9+x*5, 1)
		}
	}
	c.Art(graph.Medallion, geom.Vec{}, box.W, sprites.White)
	c.Text("×"+text.Number(ch.shown), box.Inset(box.W*0.25, 0), ui.Strong.Sized(box.W*0.32).At(graph.Centre))
	label := ui.Strong.Sized(max(16, box.W*0.13)).In(ch.colour().Lighter(0.3))
	paintPlate(c, text.T("of removals|Chain"), box.At(0.5, 1), label, box.W*1.3)
}

func (s *shown) describeChain() string {
	if s.run == nil || s.run.Chain() < 2 {
		return ""
	}
	return text.Stated(text.T("of removals|Chain"), text.Number(s.run.Chain()))
}
