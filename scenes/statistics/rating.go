package statistics

import (
	"strconv"

	"pyramids/internal/geom"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/tiles"
	"pyramids/sprites"
)

// addRating heads a person's page: their portrait, which leads to changing it, their rating, and its course.
func (s *Scene) addRating(f *ui.Form) {
	size := geom.Clamp(f.Width*0.2, 84, 116)
	row := f.Row(size)
	f.Add(s.portraitButton(row.CutLeft(size, ui.Pad)))
	history := s.person.History
	if len(history) == 0 {
		f.Words = append(f.Words, ui.Sentence(tiles.RatingOf(s.person)))
		f.Add(ui.Label(row, tiles.RatingOf(s.person), ui.Heading))
		f.Aside(text.T("Switch on “Rated game” when you set up Flaming Pyramids."))
		return
	}
	now := history[len(history)-1]
	points, doubt := strconv.Itoa(now.Points), "± "+strconv.Itoa(now.Doubt)
	nearest := text.T("Nearest to {rival}", text.RivalInFull(stats.Nearest(now.Points)))
	f.Words = append(f.Words, ui.Sentence(tiles.RatingOf(s.person)+" "+doubt), ui.Sentence(nearest))
	f.Add(ui.Painted(row, func(c *graph.Canvas, box geom.Rect) {
		large := ui.Strong.Sized(size * 0.52).In(sprites.Gold)
		top := box.CutTop(size*0.62, 0)
		c.Text(points, top.CutLeft(large.Width(points)+1, ui.Gap), large)
		c.Text(doubt, top.CutBottom(size*0.42, 0), ui.Strong.In(ui.Dim))
		c.Text(nearest, box, ui.Snug(ui.Small.In(sprites.Ivory), nearest, box.W))
	}))
	newRatingGraph(history).addTo(f, geom.Clamp(min(f.Width*0.75, s.Stage.Size().Y*0.44), 220, 360))
	if s.atStake {
		f.Aside(text.T("An unfinished rated game counts as lost until it is won."))
	}
}

func (s *Scene) portraitButton(r geom.Rect) *graph.Node {
	n := graph.New(r)
	n.Name = text.T("Name and portrait")
	n.Explain = func() string { return n.Name }
	n.Tap = func() {
		s.Stage.Push(pages.EditPerson(s.Stage, s.roster, s.person, func(name string) {
			s.load()
			s.show(s.roster.Find(name))
			s.refresh()
		}))
	}
	n.Paint = func(c *graph.Canvas) {
		const badge = 14
		player, box := s.person.Player(), n.Box()
		c.Light(box.Centre(), box.W*1.5, award.ColourOf(player).Fade(0.4))
		award.PaintFace(c, player, sprites.Pleased, box.Centre(), box.W)
		corner := box.Inset(badge, badge).At(1, 1)
		c.Disc(corner, badge+1.5, sprites.Night)
		c.Disc(corner, badge, sprites.Gold)
		c.Glyph(sprites.Gear, corner, 18, sprites.Night)
		ui.PaintFocus(c, n)
	}
	return n
}
