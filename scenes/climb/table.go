package climb

import (
	"pyramids/audio"
	"pyramids/internal/climb"
	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/text"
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
	const losingSeconds = 1.1
	n := ui.Painted(r, func(c *graph.Canvas, box geom.Rect) { a.paintGauge(c, box, progress()) })
	n.Tick = func(seconds float64) bool {
		was := a.losing
		a.losing = max(0, was-min(seconds, 0.1)/losingSeconds)
		return was > 0
	}
	return n
}

func (a *ascent) paintGauge(c *graph.Canvas, box geom.Rect, progress string) {
	if a.losing > 0 {
		ui.PaintHalo(c, box, lifeColour.Fade(a.losing))
	}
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
	a.paintLives(c, box)
	c.Text(progress, below, ui.Strong.Sized(below.H*0.7).At(graph.Centre))
}

func (a *ascent) climber() climber {
	who := climber{a.door.Stage.Settings.Person(), sprites.Calm, float64(a.height)}
	if a.lives == 1 || a.losing > 0 {
		who.mood = sprites.Dismayed
	}
	return who
}

// paintLives lets the one that is being lost swell and float away.
func (a *ascent) paintLives(c *graph.Canvas, box geom.Rect) {
	size := min(box.H, box.W/climb.Lives, 36)
	for i := range climb.Lives {
		at, colour := box.Centre().Add(geom.V(float64(i-1)*size, 0)), lifeColour
		if i >= a.lives {
			colour = ui.Dim.Fade(0.28)
		}
		c.Glyph(sprites.Ankh, at, size, colour)
		if i == a.lives && a.losing > 0 {
			gone := tween.Out(1 - a.losing)
			c.Light(at, size*5*gone, lifeColour.Fade(a.losing))
			c.Glyph(sprites.Ankh, at.Sub(geom.V(0, 60*gone)), 2*size, lifeColour.Fade(a.losing))
		}
	}
}
