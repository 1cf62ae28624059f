package menu

import (
	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/scenes/cards"
	"pyramids/scenes/daily"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

func (m *Menu) dailyBanner() banner {
	habit, today := journey.HabitOf(m.Stage.Store), m.today
	medal, stars, streak := habit.Medal(today), habit.Stars(today), habit.Streak(today)
	b := banner{title: text.T("Daily"), fresh: true}
	b.open = func() { m.Stage.Push(daily.New(m.Stage)) }
	switch dealt, solved := medal != stats.NoMedal, stars > 0; {
	case dealt && solved:
		b.line, b.fresh = text.T("All done for today"), false
	case dealt:
		b.line = text.T("The puzzle is waiting")
	case solved:
		b.line = text.T("The deal is waiting")
	default:
		b.line = text.T("A new deal and puzzle")
	}
	b.spoken = b.line
	var marks []func(c *graph.Canvas, at geom.Vec)
	if medal != stats.NoMedal {
		won := cards.MedalOf(medal, habit.Helped(today))
		marks = append(marks, func(c *graph.Canvas, at geom.Vec) { won.Paint(c, at, markSize+4, sprites.White) })
	}
	if stars > 0 {
		marks = append(marks, func(c *graph.Canvas, at geom.Vec) { award.PaintStar(c, at, markSize, true) })
	}
	if streak > 0 {
		b.spoken = text.Series([]string{b.line, text.N(streak, "a streak of {n} day", "a streak of {n} days")})
		marks = append(marks, func(c *graph.Canvas, at geom.Vec) { paintStreak(c, at, streak) })
	}
	b.tallyWidth = float64(len(marks)) * (markSize + 4)
	b.tally = func(c *graph.Canvas, box geom.Rect) {
		for i, paint := range marks {
			paint(c, box.Cell(i, len(marks), 1, 0).Centre())
		}
	}
	b.emblem = func(c *graph.Canvas, box geom.Rect) { paintLeaf(c, box, today) }
	return b
}

const markSize = 30

func paintStreak(c *graph.Canvas, at geom.Vec, days int) {
	c.Glyph(sprites.Flame, at.Add(geom.V(0, -9)), 22, sprites.Amber)
	c.Text(text.Number(days), geom.Around(at.Add(geom.V(0, 12)), geom.V(markSize+6, 18)), ui.Strong.At(graph.Centre))
}

// paintLeaf is a calendar's leaf for a day.
func paintLeaf(c *graph.Canvas, box geom.Rect, day journey.Day) {
	box = box.Inset(box.W*0.06, 0)
	c.Box(box, 6, sprites.Carnelian)
	head := box.CutTop(box.H*0.34, 0)
	c.Box(box, 6, sprites.Ivory)
	c.Fill(geom.R(box.X, box.Y, box.W, box.H/2), sprites.Ivory)
	c.Text(text.Weekday(day.Time().Weekday()), head, ui.Tiny.In(sprites.Ivory).At(graph.Centre))
	c.Text(text.Number(day.Time().Day()), box, ui.Heading.Sized(box.H*0.8).In(sprites.Ink).At(graph.Centre))
}
