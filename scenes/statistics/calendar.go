package statistics

import (
	"fmt"
	"time"

	"pyramids/internal/geom"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/scenes/graph"
	"pyramids/scenes/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// mark is how a day went, by shape as well as by colour.
type mark struct {
	meaning string
	glyph   sprites.Glyph
	colour  paint.Colour
}

var marks = []mark{{text.Later("Won"), sprites.Crown, sprites.Gold}, {text.Later("With help"), sprites.Hint, sprites.Turquoise}, {text.Later("Lost"), sprites.Close, ui.Danger}}

func markOf(s stats.Score) (mark, bool) {
	switch {
	case s.Won > 0:
		return marks[0], true
	case s.Helped > 0:
		return marks[1], true
	default:
		return marks[2], s.Played > 0
	}
}

func (p *page) calendar(f *ui.Form) {
	row := f.Row(ui.Touch)
	turn := func(months int) func() { return func() { p.month = p.month.AddDate(0, months, 0) } }
	f.Add(ui.Button{Name: text.T("Previous month"), Glyph: sprites.Previous, Do: turn(-1)}.Node(row.CutLeft(56, 0)))
	f.Add(ui.Button{Name: text.T("Next month"), Glyph: sprites.Next, Do: turn(1)}.Node(row.CutRight(56, 0)))
	f.Add(ui.Label(row, text.Month(p.month), ui.Heading.At(graph.Centre)))
	f.Words = append(f.Words, ui.Sentence(text.Month(p.month)))
	f.Paint(14, func(c *graph.Canvas, box geom.Rect) {
		for i := range 7 {
			c.Text(text.Weekday(time.Weekday((i+1)%7)), box.Cell(i, 7, 1, 4), ui.Tiny.At(graph.Centre))
		}
	})
	today := p.stage.Host.Now().Format(time.DateOnly)
	blanks, days := (int(p.month.Weekday())+6)%7, p.month.AddDate(0, 1, -1).Day()
	weeks := (blanks + days + 6) / 7
	grid := f.Row(float64(weeks)*50 - 4)
	for i := range days {
		day := p.month.AddDate(0, 0, i)
		date := day.Format(time.DateOnly)
		m, played := markOf(p.Daily[date])
		if played {
			f.Words = append(f.Words, text.T("{label}: {value}.", text.DayOfMonth(day), text.T(m.meaning)))
		}
		if date == today {
			f.Words = append(f.Words, text.T("Today is {date}.", text.DayOfMonth(day)))
		}
		f.Add(ui.Painted(grid.Cell(blanks+i, 7, weeks, 4), func(c *graph.Canvas, box geom.Rect) {
			c.Box(box, 7, sprites.Night.Fade(0.55))
			if played {
				c.Box(box, 7, m.colour.Fade(0.2))
				c.Glyph(m.glyph, box.At(0.6, 0.64), 20, m.colour)
			}
			if date == today {
				c.Outline(box, 7, 1.5, sprites.Ivory)
			}
			c.Text(fmt.Sprint(i+1), geom.R(box.X+5, box.Y+4, box.W, 14), ui.Tiny)
		}))
	}
	f.Paint(22, func(c *graph.Canvas, box geom.Rect) {
		for _, m := range marks {
			c.Glyph(m.glyph, box.CutLeft(20, 4).Centre(), 18, m.colour)
			c.Text(text.T(m.meaning), box.CutLeft(ui.Small.Width(text.T(m.meaning))+1, 20), ui.Small)
		}
	})
}
