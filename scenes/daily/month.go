package daily

import (
	"time"

	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/text"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

const week = 7

// column is a day's place in its week.
func column(day journey.Day) int { return int(day.Time().Weekday()-text.FirstWeekday()+week) % week }

func (c *calendar) addMonth(r geom.Rect, pad geom.Vec) {
	c.Root.Add(ui.Plate(r, sprites.Panel))
	inner := r.Inset(pad.X, pad.Y)
	c.addMonthHeader(inner.CutTop(ui.Touch, pad.Y-11))
	c.Root.Add(ui.Painted(inner.CutTop(pad.Y+3, 0), paintWeekdays))
	first := c.month.First()
	weeks := (column(first) + c.month.Days() + week - 1) / week
	if inner.H > 6*ui.Touch+30 {
		c.Root.Add(ui.Painted(inner.CutBottom(20, 4), paintLegend))
	}
	grid := c.Root.Add(graph.Group())
	for i := range c.month.Days() {
		grid.Add(c.cell(first+journey.Day(i), inner.Cell(column(first)+i, week, weeks, 0)))
	}
}

func (c *calendar) addMonthHeader(r geom.Rect) {
	previous := ui.Button{Name: text.T("Previous month"), Glyph: sprites.Previous, Do: func() { c.turnMonth(-1) }}
	next := ui.Button{Name: text.T("Next month"), Glyph: sprites.Next, Do: func() { c.turnMonth(1) }}
	next.Off = func() bool { return c.month >= c.today.Month() }
	c.Root.Add(previous.Node(r.CutLeft(ui.Touch, ui.Gap)))
	c.Root.Add(next.Node(r.CutRight(ui.Touch, ui.Gap)))
	name, count := text.Month(c.month.First().Time()), c.monthCount()
	share := float64(c.habit.DoneIn(c.month)) / float64(c.month.Days())
	header := c.Root.Add(ui.Painted(geom.Around(r.Centre(), geom.V(min(r.W, 236), r.H)), func(canvas *graph.Canvas, box geom.Rect) {
		heading := ui.Heading
		if heading.Least().Width(name) <= box.W-box.H-margin {
			paintBadge(canvas, box.CutRight(box.H, margin).Centre(), box.H, share == 1)
			canvas.Text(name, box.CutTop(27, 0), heading)
		} else { // the name needs the whole width
			canvas.Text(name, box.CutTop(25, 0).Inset(-ui.Gap+1, 0), heading.At(graph.Centre))
			paintBadge(canvas, box.CutRight(box.H, margin).Centre(), box.H, share == 1)
		}
		canvas.Text(count, box.CutLeft(min(box.W, ui.Tiny.Width(count)+1), ui.Gap), ui.Tiny)
		track := box.Inset(0, box.H/2-3)
		canvas.Box(track, 3, sprites.Night)
		track.W *= share
		canvas.Box(track, 3, sprites.Gold)
	}))
	header.Name, header.Value = text.T("The month's badge"), func() string { return count }
	header.Explain = func() string {
		return text.T("Earn a medal or a star on every day of a month. Days made up later count.")
	}
	header.NoFocus = true
}

func paintWeekdays(c *graph.Canvas, box geom.Rect) {
	for i := range week {
		name := text.Weekday((text.FirstWeekday() + time.Weekday(i)) % week)
		c.Text(name, box.Cell(i, week, 1, 0), ui.Tiny.At(graph.Centre))
	}
}

func paintLegend(c *graph.Canvas, box geom.Rect) {
	const sign = 18.0
	keys := []struct {
		words string
		paint func(r geom.Rect)
	}{
		{text.T("On the day"), func(r geom.Rect) { paintStone(c, r, true, true) }},
		{text.T("Done later"), func(r geom.Rect) { paintStone(c, r, true, false) }},
		{text.T("With help"), func(r geom.Rect) {
			award.Medal{Metal: award.Silver, Hollow: true}.Paint(c, r.Centre(), sign+2, sprites.White)
		}},
	}
	for i, key := range keys {
		r := box.Cell(i, len(keys), 1, 4)
		r = r.Inset(max(0, r.W-ui.Tiny.Width(key.words)-sign-ui.Gap)/2, 1)
		key.paint(r.CutLeft(sign, margin))
		c.Text(key.words, r, ui.Tiny)
	}
}
