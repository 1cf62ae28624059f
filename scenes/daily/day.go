package daily

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/scenes/cards"
	"pyramids/scenes/games"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

const (
	dealID   graph.ID = "deal"
	puzzleID graph.ID = "puzzle"
)

func (c *calendar) nextToPlay() graph.ID {
	if c.habit.Medal(c.chosen) != stats.NoMedal && c.habit.Stars(c.chosen) == 0 {
		return puzzleID
	}
	return dealID
}

// addDay adds the panel from which the chosen day is played.
func (c *calendar) addDay(r geom.Rect, pad geom.Vec) {
	c.Root.Add(ui.Plate(r, sprites.Panel))
	inner := r.Inset(pad.X, pad.Y)
	inner.H -= 3
	header := inner.CutTop(ui.Touch, pad.Y/3)
	for i, o := range []offer{c.dealOffer(), c.puzzleOffer()} {
		c.Root.Add(o.node(inner.Cell(i, 1, 2, pad.Y/2)))
	}
	if c.habit.Done(c.chosen) {
		c.addCopy(&header)
	}
	title := text.T("Today")
	if c.chosen != c.today {
		title = text.DayOfMonth(c.chosen.Time())
		back := ui.Button{Name: text.T("Back to today"), Glyph: sprites.Calendar, Do: func() { c.choose(c.today) }}
		c.Root.Add(back.Node(header.CutRight(ui.Touch, margin)))
	}
	note := c.dayNote()
	c.Root.Add(ui.Painted(header.Inset(4, 0), func(canvas *graph.Canvas, box geom.Rect) {
		canvas.Text(title, box.CutTop(27, 0), ui.Display.Sized(24))
		canvas.Text(note, box, ui.Small.Sized(14))
	}))
}

// addCopy takes room from the header for the button, with its label if that leaves enough for the date.
func (c *calendar) addCopy(header *geom.Rect) {
	b := pages.CopyDayButton(c.Stage, c.chosen)
	width := ui.Strong.Width(b.Label) + 60
	if c.chosen != c.today || header.W-width < 150 {
		b.Name, b.Label, width = b.Label, "", ui.Touch
	}
	c.Root.Add(b.Node(header.CutRight(width, margin)))
}

func (c *calendar) dealOffer() offer {
	day, deal := c.chosen, c.deal
	medal := c.habit.Medal(day)
	o := offer{title: text.T("The deal"), words: deal.words, done: medal != stats.NoMedal}
	o.underWay = slices.ContainsFunc(c.unfinished, func(s store.Save) bool { return cards.IsDaily(s, day) && s.Started() })
	o.button = ui.Button{ID: dealID, Name: text.T("Play the deal"), Do: func() { c.Stage.Push(cards.Daily(c.Stage, day)) }}
	o.spoken = func() string { return text.Series([]string{c.medalWords(day), deal.spoken()}) }
	o.gauge = func(canvas *graph.Canvas, box geom.Rect) { paintGrade(canvas, box, deal.grade) }
	o.art = func(canvas *graph.Canvas, box geom.Rect) {
		if o.done {
			paintMedal(canvas, box, cards.MedalOf(medal, c.habit.Helped(day)))
		} else {
			paintApex(canvas, box, deal.apex, c.Stage.Settings.FourColour)
		}
	}
	return o
}

func (c *calendar) puzzleOffer() offer {
	level, stars := journey.Daily(c.chosen), c.habit.Stars(c.chosen)
	goal, hand := games.Goal(level), handOf(level)
	o := offer{title: text.T("The puzzle"), words: func() string { return goal }, done: stars > 0}
	o.underWay = slices.ContainsFunc(c.unfinished, func(s store.Save) bool { return s.Record.Journey == string(level.ID) && s.Started() })
	o.button = ui.Button{ID: puzzleID, Name: text.T("Play the puzzle"), Do: func() { c.Stage.Push(games.Level(c.Stage, level)) }}
	o.spoken = func() string { return text.Series([]string{c.starWords(c.chosen), goal}) }
	o.gauge = func(canvas *graph.Canvas, box geom.Rect) {
		paintStars(canvas, box.CutLeft(journey.MostStars*box.H, 0).Centre(), box.H, stars)
	}
	o.art = func(canvas *graph.Canvas, box geom.Rect) { paintHand(canvas, box, hand) }
	return o
}
