package menu

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/daily"
	"pyramids/scenes/journeymap"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

const journeyID graph.ID = "journey"

// origin is the scenes that a saved game was chosen from, so that leaving the game leads back there.
func (m *Menu) origin(save store.Save) []scenes.Scene {
	id := journey.ID(save.Record.Journey)
	_, isPuzzle := id.Day()
	switch {
	case isPuzzle:
		return []scenes.Scene{daily.New(m.Stage)}
	case id != "":
		return []scenes.Scene{journeymap.New(m.Stage)}
	default:
		return nil
	}
}

// unfinishedLevel is the journey's level that was played last, if it is not solved yet.
func (m *Menu) unfinishedLevel() (journey.Level, bool) {
	for _, save := range m.unfinished {
		if level, ok := journey.LevelOf(save.Record); ok && level.Stretch > 0 {
			return level, true
		}
	}
	return journey.Level{}, false
}

func (m *Menu) journeyBanner() banner {
	progress := journey.Progress(m.Stage.Store.Progress())
	stars, reached := progress.AllStars(), progress.Reached()
	b := banner{id: journeyID, title: text.T("Journey"), tallyWidth: 70}
	b.open = func() { m.Stage.Push(journeymap.New(m.Stage)) }
	switch level, unfinished := m.unfinishedLevel(); {
	case unfinished:
		b.line, b.fresh = text.T("Unfinished: {level}", level.Title()), true
	case stars == 0:
		b.line = text.T("Sail up the Nile, level by level")
	case progress.Finished():
		b.line = text.T("Every level is solved")
	default:
		b.line = text.T("{place}: stretch {at} of {count}", journey.Place(reached), text.Number(reached), text.Number(journey.Stretches))
	}
	b.spoken = text.Series([]string{b.line, text.N(stars, "{n} star", "{n} stars")})
	b.emblem = func(c *graph.Canvas, box geom.Rect) {
		c.Art(graph.Medallion, box.Centre(), box.H*1.1, sprites.White)
		c.Glyph(sprites.Map, box.Centre(), box.H*0.46, sprites.Gold)
	}
	b.tally = func(c *graph.Canvas, box geom.Rect) {
		box = box.Inset(0, box.H/2-20)
		paintStretches(c, box.CutBottom(6, 4), progress)
		award.PaintStar(c, box.CutLeft(28, 4).Centre(), 28, stars > 0)
		c.Text(text.Number(stars), box, ui.Strong.Sized(23).At(graph.Centre))
	}
	return b
}

// paintStretches is a bar for each stretch, as full as it is solved.
func paintStretches(c *graph.Canvas, box geom.Rect, progress journey.Progress) {
	for i := range journey.Stretches {
		bar := box.Cell(i, journey.Stretches, 1, 2)
		c.Fill(bar, sprites.Night.Fade(0.6))
		bar.W *= float64(progress.SolvedIn(i+1)) / journey.StretchSize
		c.Fill(bar, sprites.Gold)
	}
}

// ordinary leaves out the tries at levels, which are continued from the map and the calendar.
func ordinary(saves []store.Save) []store.Save {
	return slices.DeleteFunc(slices.Clone(saves), func(s store.Save) bool {
		_, isTry := journey.LevelOf(s.Record)
		return isTry
	})
}
