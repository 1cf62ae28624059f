package tiles

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/flaming/bot"
	"pyramids/scenes"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/tiles/tileboard"
	"pyramids/sprites"
)

// showReview opens at once, and shows the coach's progress until the turning points are found.
func (e *ending) showReview() {
	people := e.people()
	if e.review == nil {
		e.review = bot.NewReview(e.game, people)
	}
	review := e.review
	var bar *graph.Node
	page := scenes.NewDialog(e.stage, text.T("Review"), func(f *ui.Form) {
		if review.Progress() < 1 {
			bar = progressBar(f, review)
			return
		}
		for _, seat := range people {
			if len(people) > 1 {
				f.Styled(e.players()[seat].Name, ui.Heading.In(award.ColourOf(e.players()[seat])))
			}
			e.turningPoints(f, review.TurningPoints(seat))
		}
	})
	page.Width, page.First = 720, scenes.CloseID
	page.Tick = func() {
		const shares = 2 // of a frame's spare time, as only the bar is moving
		for share := 0; share < shares && review.Progress() < 1; share++ {
			if e.stage.Work(review.Step) {
				page.Refresh()
			}
			e.stage.RedrawOnly(bar)
		}
	}
	e.stage.Push(page)
}

func progressBar(f *ui.Form, review *bot.Review) (bar *graph.Node) {
	f.Text(text.T("The coach is going through the game…"))
	return f.Paint(14, func(c *graph.Canvas, box geom.Rect) {
		c.Box(box, 7, sprites.Night.Fade(0.6))
		box.W = max(box.H, box.W*review.Progress())
		c.Box(box, 7, sprites.Gold)
	})
}

func (e *ending) turningPoints(f *ui.Form, points []bot.TurningPoint) {
	if len(points) == 0 {
		f.Text(text.T("No one moment turned this game: the coach found no sharp drop in your chances."))
	}
	for _, point := range points {
		turn := text.Number(e.turnAt(point.Index) + 1)
		view := e.game.After(point.Index).View(point.Seat)
		sketch := tileboard.Sketch{View: view}
		played := text.T("You chose {move}.", tileMove(view, point.Played))
		if point.Luck {
			f.Heading(text.T("Turn {turn}: bad luck", turn))
			f.Aside(text.T("Your chance of winning fell from {before} to {after}, through no fault of yours.", text.Percent(point.Before), text.Percent(point.After)))
			sketch.Marks = []tileboard.Mark{{Move: point.Played, Colour: sprites.Gold, Sign: sprites.Shuffle}}
			f.Legend(sprites.Gold, sprites.Shuffle, text.Join(played, e.players().fault(point.Reason)))
		} else {
			f.Heading(text.T("Turn {turn}: a better move", turn))
			f.Aside(text.T("Your chance of winning was {after}, and could have been {before}.", text.Percent(point.After), text.Percent(point.Before)))
			sketch.Marks = []tileboard.Mark{{Move: point.Played, Colour: ui.Danger, Sign: sprites.Close}, {Move: point.Better, Colour: ui.Good, Sign: sprites.Check}}
			f.Legend(ui.Danger, sprites.Close, text.Join(played, e.players().fault(point.Reason)))
			f.Legend(ui.Good, sprites.Check, text.T("Better was {move}.", tileMove(view, point.Better)))
		}
		f.Add(sketch.Node(f.Row(geom.Clamp(e.stage.Size().Y*0.36, 200, 300)).Inset(0, 4)))
		f.Buttons(ui.Button{Label: text.T("Play on from here"), Name: text.T("Play on from turn {turn}", turn), Glyph: sprites.Play, Do: func() { e.playOn(point.Index) }})
	}
}
