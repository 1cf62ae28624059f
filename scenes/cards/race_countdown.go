package cards

import (
	"math"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// countdown beats out the last seconds before a race.
type countdown struct {
	stage  *scenes.Stage
	node   *graph.Node
	number int     // zero from the start on
	age    float64 // of the number
}

const (
	countFrom = 3
	goSeconds = 0.5
)

func newCountdown(stage *scenes.Stage, root *graph.Node) *countdown {
	d := &countdown{stage: stage, node: root.Add(graph.Group()), age: goSeconds}
	d.node.Paint, d.node.Tick, d.node.Hidden = d.paint, d.tick, true
	return d
}

func (d *countdown) place(field geom.Rect) {
	side := math.Ceil(min(d.stage.Size().X, d.stage.Size().Y) * 0.52)
	d.node.Place(geom.Around(field.Centre(), geom.V(side, side)))
}

func (d *countdown) words() string {
	if d.number == 0 {
		return text.T("Go!")
	}
	return text.Number(d.number)
}

// follow keeps the stage awake while it waits, so that the start is not a resting frame late.
func (d *countdown) follow(startsIn float64) {
	if startsIn > 0 {
		d.stage.Redraw()
	}
	number := int(math.Ceil(startsIn))
	if number == d.number || number > countFrom {
		return
	}
	d.number, d.age, d.node.Hidden = number, 0, false
	d.stage.Announce(d.words())
	if number > 0 {
		d.stage.Play(audio.WoodKnock)
		return
	}
	d.stage.Play(audio.Turn)
	d.stage.Host.Vibrate()
}

func (d *countdown) tick(dt float64) bool {
	if d.node.Hidden {
		return false
	}
	d.age += dt
	d.node.Alpha, d.node.Scale = 1, geom.V(1, 1)
	if !d.stage.Settings.ReducedMotion {
		d.node.Scale = d.node.Scale.Mul(0.7 + 0.3*tween.Spring(tween.Span(d.age, 0, 0.3)))
	}
	if d.number == 0 {
		d.node.Alpha, d.node.Hidden = 1-tween.Span(d.age, goSeconds/2, goSeconds), d.age >= goSeconds
	}
	return true
}

func (d *countdown) paint(c *graph.Canvas) {
	box := d.node.Box()
	c.Haze(box, box.W/2, 30, sprites.Night.Fade(0.8))
	c.Light(geom.Vec{}, box.W*2, sprites.Gold.Fade(0.35))
	c.Disc(geom.Vec{}, box.W/2, sprites.Gold)
	c.Disc(geom.Vec{}, box.W*0.48, sprites.Night)
	c.Outline(box.Inset(box.W*0.05, box.W*0.05), box.W*0.45, 2, sprites.Turquoise.Fade(0.7))
	style := ui.Strong.In(sprites.Gold).Sized(box.W * 0.66)
	if d.number == 0 {
		style = ui.Display.Sized(box.W * 0.3)
	}
	c.Text(d.words(), box.Inset(box.W*0.1, box.W*0.1), style.At(graph.Centre))
}
