package daily

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// leastWings is the height that a banner needs for the winged sun.
const leastWings = 96.0

// addBanner shows the streak in the sun, which is dim until today is done.
func (c *calendar) addBanner(r geom.Rect) {
	streak, lit := c.habit.Streak(c.today), c.habit.OnTime(c.today)
	title, note := c.streakTitle(), c.streakNote()
	c.Root.Add(ui.Painted(r, func(canvas *graph.Canvas, box geom.Rect) {
		if box.H < leastWings {
			paintFlame(canvas, box.CutLeft(30, ui.Gap).Centre(), lit)
			canvas.Text(title, box.CutTop(26, 0), ui.Heading.Shadowed())
			canvas.Text(note, box, ui.Small.Sized(14).In(sprites.Ivory).Shadowed())
			return
		}
		canvas.Text(note, box.CutBottom(20, 0), ui.Small.In(sprites.Ivory).At(graph.Centre).Shadowed())
		heading := ui.Display.Sized(geom.Clamp(math.Round(box.H*0.22), 21, 30))
		canvas.Text(title, box.CutBottom(heading.Leading(), 0), heading.At(graph.Centre).Shadowed())
		width := math.Floor(min(box.W-2*ui.Touch, box.H/sprites.WingedSunAspect))
		paintSun(canvas, box.Centre(), width, streak, lit)
	})).ID = scenes.KeepInViewID
}

func paintFlame(c *graph.Canvas, at geom.Vec, lit bool) {
	colour := ui.Dim
	if lit {
		colour = sprites.Amber
		c.Light(at, 80, colour.Fade(0.5))
	}
	c.Glyph(sprites.Flame, at, 30, colour)
}

func paintSun(c *graph.Canvas, at geom.Vec, width float64, streak int, lit bool) {
	disc := width * 0.126 // across its red face
	if lit {
		c.Light(at, disc*4, sprites.Amber.Fade(0.5))
	}
	c.Art(graph.WingedSun, at, width, sprites.White)
	if !lit {
		c.Disc(at, disc/2, sprites.Indigo.Fade(0.82))
	}
	if streak == 0 {
		c.Glyph(sprites.Flame, at, math.Round(disc*0.6), sprites.Gold)
		return
	}
	style := ui.Strong.Sized(math.Round(disc * 0.6)).At(graph.Centre).Shadowed()
	c.Text(text.Number(streak), geom.Around(at, geom.V(disc*0.92, disc)), style)
}
