package games

import (
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
	"pyramids/scenes"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/tiles/tileboard"
	"pyramids/sprites"
)

// showReview opens at once, and shows the coach's progress until the turning points are found.
func (a *tilesAide) showReview() {
	var people []rules.Seat
	for seat, p := range a.match.Players() {
		if p.Level == rules.Human {
			people = append(people, rules.Seat(seat))
		}
	}
	if a.review == nil {
		a.review = bot.NewReview(a.match.Game, people)
	}
	// Another window may change the game while the page is open.
	review, game := a.review, a.copyOfGame()
	var bar *graph.Node
	page := scenes.NewDialog(a.stage, text.T("Review"), func(f *ui.Form) {
		if review.Progress() < 1 {
			bar = progressBar(f, review)
			return
		}
		for _, seat := range people {
			if len(people) > 1 {
				f.Styled(a.name(seat), ui.Heading.In(award.ColourOf(a.match.Players()[seat])))
			}
			a.turningPoints(f, game, review.TurningPoints(seat))
		}
	})
	page.Width, page.First = 720, scenes.CloseID
	page.Tick = func() {
		const shares = 2 // of a frame's spare time, as only the bar is moving
		for share := 0; share < shares && review.Progress() < 1; share++ {
			if a.stage.Work(review.Step) {
				page.Refresh()
			}
			a.stage.RedrawOnly(bar)
		}
	}
	a.stage.Push(page)
}

func progressBar(f *ui.Form, review *bot.Review) (bar *graph.Node) {
	f.Text(text.T("The coach is going through the game…"))
	return f.Paint(14, func(c *graph.Canvas, box geom.Rect) {
		c.Box(box, 7, sprites.Night.Fade(0.6))
		box.W = max(box.H, box.W*review.Progress())
		c.Box(box, 7, sprites.Gold)
	})
}

func (a *tilesAide) turningPoints(f *ui.Form, game *flaming.Game, points []bot.TurningPoint) {
	if len(points) == 0 {
		f.Text(text.T("No one moment turned this game: the coach found no sharp drop in your chances."))
	}
	for _, point := range points {
		turn := text.Number(a.turnAt(point.Index) + 1)
		view := game.After(point.Index).View(point.Seat)
		sketch := tileboard.Sketch{View: view}
		played := text.T("You chose {move}.", tileMove(view, point.Played))
		if point.Luck {
			f.Heading(text.T("Turn {turn}: bad luck", turn))
			f.Aside(text.T("Your chance of winning fell from {before} to {after}, through no fault of yours.", text.Percent(point.Before), text.Percent(point.After)))
			sketch.Marks = []tileboard.Mark{{Move: point.Played, Colour: sprites.Gold, Sign: sprites.Shuffle}}
			markRow(f, sprites.Gold, sprites.Shuffle, text.Join(played, a.fault(point.Against)))
		} else {
			f.Heading(text.T("Turn {turn}: a better move", turn))
			f.Aside(text.T("Your chance of winning was {after}, and could have been {before}.", text.Percent(point.After), text.Percent(point.Before)))
			sketch.Marks = []tileboard.Mark{{Move: point.Played, Colour: ui.Danger, Sign: sprites.Close}, {Move: point.Better, Colour: ui.Good, Sign: sprites.Check}}
			markRow(f, ui.Danger, sprites.Close, text.Join(played, a.fault(point.Against)))
			markRow(f, ui.Good, sprites.Check, text.Join(text.T("Better was {move}.", tileMove(view, point.Better)), a.reason(point.For)))
		}
		f.Add(sketch.Node(f.Row(geom.Clamp(a.stage.Size().Y*0.36, 200, 300)).Inset(0, 4)))
		f.Buttons(ui.Button{Label: text.T("Play on from here"), Name: text.T("Play on from turn {turn}", turn), Glyph: sprites.Play, Do: func() { a.playOn(game, point.Index) }})
	}
}

// playOn starts a helped game of its own from an earlier position. The finished game keeps its result.
func (a *tilesAide) playOn(game *flaming.Game, moves int) {
	record := game.Record()
	record.Moves, record.Undone = record.Moves[:moves], nil
	record.Notes = rules.Notes{Seats: game.Seats, OpenHands: game.OpenHands, Short: game.Short, Helped: true, Borrowed: true}
	if branch, err := match.Open(record); err == nil {
		a.stage.Replace(a.contest.Screen, Start(a.stage, branch))
	}
}
