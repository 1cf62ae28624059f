package games

import (
	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play"
	"pyramids/sprites"
)

// EndingDelay leaves time for the bronze medal to arrive, if it does.
func (a *cardsAide) EndingDelay() play.Timer {
	if a.table.View().Bronze {
		return 2
	}
	return 1.1
}

func (a *cardsAide) ShowEnding() {
	if a.won() {
		a.table.FanOut()
		a.stage.Push(pages.Celebrate(a.resultsPage()))
		return
	}
	if !a.match.Cleared {
		a.stage.Play(audio.Loss)
	}
	a.showDeadEnd()
	a.stage.Top().Core().Interrupts()
}

func (a *cardsAide) endButtons() []ui.Button {
	if day, daily := a.referee.Day(); daily {
		return a.dailyButtons(day)
	}
	return []ui.Button{{Label: text.T("New deal"), Primary: true, Do: a.newDeal}, pages.MainMenuButton(a.stage)}
}

func (a *cardsAide) resultsPage() *scenes.Page {
	headline := text.T("You won!")
	if a.match.Helped {
		headline = text.T("Won, with help")
	}
	medal := a.medal()
	var news []string
	if !a.referee.Repeat() {
		news = a.wordNews(stats.NewsOf(a.stage.Store.Results(), a.match.ID))
	}
	page := scenes.NewDialog(a.stage, headline, func(f *ui.Form) {
		medalRow(f, medal, a.medalReason(medal), a.medalWidth())
		a.dayRows(f)
		for _, line := range news {
			newsRow(f, line)
		}
		f.Figures(a.figures()...)
		f.Aside(a.title())
		a.contest.ExplainCount(f)
		f.Footer = a.endButtons()
	})
	page.Width, page.Corner = 500, a.cornerButton()
	page.Emblem = func(c *graph.Canvas, width float64) { medal.Paint(c, geom.Vec{}, width, sprites.White) }
	return page
}

func (a *cardsAide) wordNews(news stats.News) (lines []string) {
	variant := text.Variant(a.match.Options.Variant)
	if _, daily := a.referee.Day(); daily { // its streak is of days
		news.Streak, news.BestStreak = 0, false
	}
	for _, item := range []struct {
		is    bool
		words string
	}{
		{news.FirstWin, text.T("Your first win at {variant}!", variant)},
		{news.FirstGold && !news.FirstWin, text.T("Your first gold at {variant}!", variant)},
		{news.BestScore && !a.stage.Settings.HideScore, text.T("Your best score yet.")},
		{news.BestTime, text.T("Your best time yet.")},
		{news.FewestMoves, text.T("Your fewest moves yet.")},
		{news.BestStreak, text.N(news.Streak, "{n} win in a row: your longest run.", "{n} wins in a row: your longest run.")},
		{news.Streak > 0 && !news.BestStreak, text.N(news.Streak, "{n} win in a row.", "{n} wins in a row.")},
	} {
		if item.is {
			lines = append(lines, item.words)
		}
	}
	return lines
}

func (a *cardsAide) figures() (figures []ui.Figure) {
	if !a.stage.Settings.HideScore {
		figures = append(figures, ui.Figure{Label: text.T("Score"), Value: text.Number(a.table.View().Score)})
	}
	return append(figures,
		ui.Figure{Label: text.T("Time"), Value: ui.Clock(a.match.Seconds)},
		ui.Figure{Label: text.T("Moves"), Value: text.Number(len(a.match.Played()))})
}

// showDeadEnd decides nothing: the game stays saved, and is lost only if the player gives it up.
func (a *cardsAide) showDeadEnd() {
	view, screen := a.table.View(), a.contest.Screen
	title := text.T("No moves left")
	words := text.T("You cleared {count} of the {all} cards.", text.Number(len(view.Cleared)), text.Number(solitaire.DeckSize))
	if len(view.Moves) > 0 {
		title, words = text.T("Only draws are left"), text.Join(words, text.T("No draw or redeal can bring another pair."))
	}
	if view.Bronze {
		title, words = text.T("Pyramid cleared!"), text.N(solitaire.DeckSize-len(view.Cleared),
			"It is yours whatever follows. The last {n} card cannot be paired.", "It is yours whatever follows. The last {n} cards cannot be paired.")
	}
	_, daily := a.referee.Day()
	atStake := a.referee.AtStake() && !daily // a daily deal's page has no New deal to warn of
	page := scenes.NewDialog(a.stage, title, func(f *ui.Form) {
		if a.match.Cleared {
			medalRow(f, a.medal(), words, a.medalWidth())
		} else {
			f.Text(words)
		}
		a.dayRows(f)
		f.Buttons(ui.Button{
			Label: text.T("Undo"), Detail: text.T("Go back, and look for another way"), Glyph: sprites.Undo,
			Do: screen.Closing(a.referee.Undo), Off: func() bool { return !a.referee.CanUndo() },
		})
		f.Buttons(ui.Button{
			Label: text.T("Review"), Detail: text.T("Where did it slip away? It counts as help."), Glyph: sprites.Hint,
			Do: screen.Closing(func() { a.help.ask(a.showReview) }),
		})
		switch {
		case atStake && a.match.Cleared:
			f.Aside(text.T("A new deal ends this game with its bronze medal."))
		case atStake:
			f.Aside(text.T("The game is kept. A new deal gives it up, and only that counts as a loss."))
		}
		f.Footer = a.endButtons()
	})
	page.Width, page.First = 520, scenes.CloseID
	if daily && a.match.Cleared {
		page.Corner = a.cornerButton()
	}
	a.stage.Push(page)
}
