package daily

import (
	"fmt"
	"image"
	"math"

	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/scenes/cards"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

const cellRadius = 7.0

// cell is one day. A day to come takes no input.
func (c *calendar) cell(day journey.Day, r geom.Rect) *graph.Node {
	n, gap := graph.New(r), math.Round(r.W*0.045)
	box := n.Box().Inset(gap, gap)
	if day > c.today {
		n.Paint = func(canvas *graph.Canvas) {
			canvas.Box(box, cellRadius, sprites.Night.Fade(0.25))
			canvas.Text(text.Number(day.Time().Day()), box, ui.Body.In(ui.Dim.Fade(0.5)).At(graph.Centre))
		}
		return n
	}
	n.Name, n.Tap = text.DayOfMonth(day.Time()), func() { c.choose(day) }
	n.Value = func() string { return c.standing(day) }
	linked := c.habit.OnTime(day) && c.habit.OnTime(day-1) && column(day) > 0 && day != c.month.First()
	n.Paint = func(canvas *graph.Canvas) {
		if linked {
			canvas.Fill(geom.R(box.X-2*gap, -3, 2*gap, 6), sprites.Gold)
		}
		paintStone(canvas, box, c.habit.Done(day), c.habit.OnTime(day))
		if n.Hovered {
			canvas.Box(box, cellRadius, sprites.White.Fade(0.12))
		}
		c.paintFace(canvas, box, day)
		if day == c.chosen {
			canvas.Outline(box.Inset(-1, -1), cellRadius+1, 3, sprites.Turquoise)
		}
		ui.PaintFocus(canvas, n)
	}
	n.Tick = func(float64) bool { // the ring of the focus lies over its neighbours
		n.Z = 0
		if n.Focused {
			n.Z = 1
		}
		return false
	}
	return n
}

func (c *calendar) paintFace(canvas *graph.Canvas, box geom.Rect, day journey.Day) {
	number, style := text.Number(day.Time().Day()), ui.Strong.At(graph.Centre).Shadowed()
	if !c.habit.Done(day) {
		if day == c.today {
			canvas.Light(box.Centre(), box.W*1.5, sprites.Turquoise.Fade(0.45))
			style = style.Sized(21)
		}
		canvas.Text(number, box, style)
		return
	}
	room := box.Inset(2, 2)
	starSize := math.Floor(min(room.W/3.3, room.H*0.27))
	paintStars(canvas, room.CutBottom(starSize, 0).Centre(), starSize, c.habit.Stars(day))
	if c.habit.Medal(day) == stats.NoMedal {
		canvas.Text(number, room, style)
		return
	}
	corner := geom.R(box.X+4, box.Y+3, box.W/2, 13)
	if room.H > 40 {
		room.CutTop(9, 0)
	} else {
		room.CutLeft(13, 0)
	}
	width := math.Floor(min(room.W, room.H*1.08, box.W*0.7))
	cards.MedalOf(c.habit.Medal(day), c.habit.Helped(day)).Paint(canvas, room.At(0.5, 0.54), width, sprites.White)
	canvas.Text(number, corner, ui.Tiny.In(sprites.Ivory).Shadowed())
}

// paintStone is the ground of a day: a sunset if it was done on its date, and the night if it was done later.
func paintStone(c *graph.Canvas, box geom.Rect, done, onTime bool) {
	switch {
	case onTime:
		c.Art(sunset.art(box.Size()), box.Centre(), box.W, sprites.White)
	case done:
		c.Art(night.art(box.Size()), box.Centre(), box.W, sprites.White)
	default:
		c.Box(box, cellRadius, sprites.Night.Fade(0.7))
		c.Outline(box, cellRadius, 1, sprites.Lapis)
	}
}

// scenery is a sky over dunes, in a rim.
type scenery struct {
	name      string
	sky       []paint.Colour // from the top
	sand, rim paint.Colour
}

var (
	sunset = scenery{"sunset", []paint.Colour{paint.Hex(0x33206a), paint.Hex(0x632a7c), paint.Hex(0xb0446c), sprites.Amber}, paint.Hex(0x42202c), sprites.Gold}
	night  = scenery{"night", []paint.Colour{sprites.Indigo, sprites.Lapis, paint.Hex(0x3f7be8)}, paint.Hex(0x1a2458), paint.Hex(0x5f8fe8)}
)

func (s scenery) art(size geom.Vec) graph.Art {
	w, h := size.X, size.Y
	return graph.Picture(fmt.Sprintf("%s day %.0f×%.0f", s.name, w, h), func(width int) *image.RGBA {
		scale := float64(width) / w
		c := paint.New(width, int(math.Round(h*scale)), scale)
		stone := paint.RoundRect(0.75, 0.75, w-1.5, h-1.5, min(cellRadius, h/4))
		c.Fill(stone, paint.Linear(0, 0, 0, h*0.76, s.sky...))
		c.Inside(stone, func() {
			dune := paint.From(0, h*0.72).Cubic(w*0.3, h*0.62, w*0.6, h*0.76, w, h*0.68).Line(w, h).Line(0, h).Close()
			c.Fill(dune, paint.Linear(0, h*0.65, 0, h, s.sand.Mix(s.rim, 0.2), s.sand))
		})
		c.Stroke(stone, 1.3, paint.Linear(0, 0, 0, h, s.rim, s.rim.Darker(0.3)))
		return c.Image
	})
}
