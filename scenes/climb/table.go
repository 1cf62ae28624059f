package climb

import (
	"pyramids/audio"
	"pyramids/internal/climb"
	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/tiles"
	"pyramids/sprites"
)

var lifeColour = ui.Danger

// ascent is the climb around one puzzle. Its height and lives are those that the table has shown.
type ascent struct {
	door          *door
	climb         *local.Climb
	try           *local.ClimbTry
	height, lives int
	losing        float64 // runs from 1 to 0 after a life is lost
}

// goOn shows the climb's puzzle, or else its ending.
func (d *door) goOn(c *local.Climb) {
	try, going := c.Puzzle(d.Stage.Settings.Person())
	if !going {
		d.Stage.Return(d.Page)
		d.ending(c.ClimbLog).Begin()
		return
	}
	a := &ascent{door: d, climb: c, try: try, height: c.Height(), lives: climb.Lives - c.Misses()}
	screen := tiles.Climb(d.Stage, try, a)
	screen.Stretch = stretchAt(a.height)
	screen.Root.Add(a.loss())
	d.show(screen)
}

func (a *ascent) Onward() {
	if a.try.Outcome() == climb.Solved {
		a.door.show(newStep(a.door, a.climb))
	} else {
		a.door.goOn(a.climb)
	}
}

func (a *ascent) OnwardLabel() string {
	if a.climb.Ended() {
		return text.T("Results")
	}
	return text.T("Climb on")
}

func (a *ascent) GiveUp() {
	a.climb.GiveUp()
	a.door.goOn(a.climb)
}

func (a *ascent) Standing() string {
	return text.Join(ui.Sentence(heightWords(a.height)), text.N(a.lives, "{n} life left.", "{n} lives left."))
}

func (a *ascent) LoseLife() {
	stage := a.door.Stage
	a.lives--
	if !stage.Settings.ReducedMotion {
		a.losing = 1
	}
	stage.Play(audio.Loss)
	stage.Announce(a.Standing())
	stage.Redraw()
}

func (a *ascent) Gauge(r geom.Rect, progress func() string) *graph.Node {
	n := ui.Painted(r, func(c *graph.Canvas, box geom.Rect) { a.paintGauge(c, box, progress()) })
	n.ID = scenes.KeepInViewID
	return n
}

func (a *ascent) paintGauge(c *graph.Canvas, box geom.Rect, progress string) {
	c.Frame(sprites.Plate, box, sprites.White)
	tall, label := box.H > 80, ui.Tiny.At(graph.Centre)
	box = box.Inset(ui.Gap, 4)
	var below geom.Rect
	if tall {
		below = box.CutBottom(26, 0)
	}
	if box.W > 260 {
		paintWhole(c, box.CutLeft(box.H*1.9, 0).Inset(0, 2), a.climber(), a.height, a.climb.ToBeat.Height)
	}
	height := box.CutLeft(max(54, label.Width(text.T("Height"))+4), 4)
	c.Text(text.T("Height"), height.CutTop(label.Leading(), 0), label)
	c.Text(text.Number(a.height), height, ui.Strong.Sized(height.H*0.86).In(sprites.Gold).At(graph.Centre))
	if !tall {
		below = box.CutBottom(20, 0)
	}
	a.paintLives(c, box.Centre(), min(box.H, box.W/climb.Lives, 36))
	c.Text(progress, below, ui.Strong.Sized(below.H*0.7).At(graph.Centre))
}

func (a *ascent) climber() climber {
	who := climber{a.door.Stage.Settings.Person(), sprites.Calm, float64(a.height)}
	if a.lives == 1 || a.losing > 0 {
		who.mood = sprites.Dismayed
	}
	return who
}

func (a *ascent) paintLives(c *graph.Canvas, at geom.Vec, size float64) {
	for i := range climb.Lives {
		colour := lifeColour
		if i >= a.lives {
			colour = ui.Dim.Fade(0.28)
		}
		c.Glyph(sprites.Ankh, lifeAt(at, i, size), size, colour)
	}
}

func lifeAt(middle geom.Vec, life int, size float64) geom.Vec {
	return middle.Add(geom.V(float64(life-climb.Lives/2)*size, 0))
}

// loss shows the lives for a moment, as one of them drops away. They keep low, clear of the move that missed.
func (a *ascent) loss() *graph.Node {
	const losingSeconds, size = 1.5, 64.0
	n := graph.Group()
	n.Tick = func(seconds float64) bool {
		was := a.losing
		a.losing = max(0, was-tween.Paced(seconds)/losingSeconds)
		n.Hidden, n.Alpha = a.losing == 0, min(1, 5*a.losing, 12*(1-a.losing))
		return was > 0
	}
	n.Paint = func(c *graph.Canvas) {
		whole := geom.Rect{W: a.door.Stage.Size().X, H: a.door.Stage.Size().Y}
		at, fallen := whole.At(0.5, 1).Sub(geom.V(0, size*1.1)), tween.In(tween.Span(1-a.losing, 0.2, 0.75))
		c.Fill(whole, sprites.Carnelian.Fade(0.22*a.losing))
		c.Frame(sprites.Panel, geom.Around(at, geom.V(size*(climb.Lives+0.8), size*1.6)), sprites.White)
		a.paintLives(c, at, size)
		lost := lifeAt(at, a.lives, size).Add(geom.V(0, 1.5*size*fallen))
		c.Light(lost, size*3, lifeColour.Fade(0.7*(1-fallen)))
		c.Glyph(sprites.Ankh, lost, size, lifeColour.Fade(1-fallen))
	}
	n.Tick(0)
	return n
}
