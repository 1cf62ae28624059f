package cards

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

// Ending leaves time for the bronze medal to arrive, if it does.
func (e *extras) Ending() (float64, func()) {
	if e.view().Bronze {
		return 2, e.showEnding
	}
	return 1.1, e.showEnding
}

func (e *extras) showEnding() {
	if e.won() && e.game.Watched() {
		page := play.WatchedPage(e.stage, e.screen.Closing(e.game.Restart), e.watchedButtons)
		page.Corner = e.cornerButton()
		page.Interrupts()
		e.stage.Push(page)
		return
	}
	if e.won() {
		e.table.FanOut()
		e.stage.Push(pages.Celebrate(e.resultsPage()))
		return
	}
	if !e.game.Notes().Cleared {
		e.stage.Play(audio.Loss)
	}
}

func (e *extras) watchedButtons() []ui.Button {
	if _, daily := e.game.Day(); daily {
		return []ui.Button{leaveDailyButton(e.stage)}
	}
	return []ui.Button{{Label: text.T("New deal"), Do: e.newDeal}, pages.MainMenuButton(e.stage)}
}

func (e *extras) endButtons() []ui.Button {
	if day, daily := e.game.Day(); daily {
		return e.dailyButtons(day)
	}
	return []ui.Button{{Label: text.T("New deal"), Primary: true, Do: e.newDeal}, pages.MainMenuButton(e.stage)}
}

func (e *extras) resultsPage() *scenes.Page {
	headline := text.T("You won!")
	if e.game.Notes().Helped {
		headline = text.T("Won, with help")
	}
	medal := e.medal()
	var news stats.News
	if !e.game.Repeat() {
		news = stats.NewsOf(e.stage.Store.Results(), e.game.Notes().ID)
	}
	page := scenes.NewDialog(e.stage, headline, func(f *ui.Form) {
		medalRow(f, medal, e.medalReason(medal), e.medalWidth())
		e.dayRows(f)
		for _, line := range e.wordNews(news) {
			f.News(line)
		}
		f.Figures(e.figures()...)
		f.Aside(e.title())
		play.ExplainCount(f, e.game)
		f.Footer = e.endButtons()
	})
	page.Width, page.Corner = 500, e.cornerButton()
	page.Emblem = func(c *graph.Canvas, width float64) { medal.Paint(c, geom.Vec{}, width, sprites.White) }
	return page
}

func (e *extras) wordNews(news stats.News) (lines []string) {
	variant := text.Variant(e.view().Options.Variant)
	if _, daily := e.game.Day(); daily { // its streak is of days
		news.Streak, news.BestStreak = 0, false
	}
	for _, item := range []struct {
		is    bool
		words string
	}{
		{news.FirstWin, text.T("Your first win at {variant}!", variant)},
		{news.FirstGold && !news.FirstWin, text.T("Your first gold at {variant}!", variant)},
		{news.BestScore && !e.stage.Settings.HideScore, text.T("Your best score yet.")},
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

func (e *extras) figures() (figures []ui.Figure) {
	if !e.stage.Settings.HideScore {
		figures = append(figures, ui.Figure{Label: text.T("Score"), Value: text.Number(e.view().Score)})
	}
	return append(figures,
		ui.Figure{Label: text.T("Time"), Value: ui.Clock(e.game.Notes().Seconds)},
		ui.Figure{Label: text.T("Moves"), Value: text.Number(e.game.Played())})
}

// deadEnd decides nothing: the game stays saved, and is lost only if the player gives it up.
func (e *extras) deadEnd() play.Prompt {
	view := e.view()
	words := text.Join(ui.Sentence(text.T("No moves left")),
		text.T("You cleared {count} of the {all} cards.", text.Number(len(view.Cleared)), text.Number(solitaire.DeckSize)))
	switch left := solitaire.DeckSize - len(view.Cleared); {
	case view.Bronze:
		words = text.Join(text.T("Pyramid cleared!"), text.N(left, "The last {n} card cannot be paired.", "The last {n} cards cannot be paired."))
	case len(view.Moves) > 0:
		words = text.T("No draw or redeal can bring another pair.")
	}
	onward, cost := e.endButtons()[0], text.T("A review counts as help.")
	switch _, daily := e.game.Day(); {
	case daily && e.game.Notes().Cleared:
		onward = ui.Button{Label: text.T("Results"), Primary: true, Do: func() { e.stage.Push(e.bronzePage()) }}
	case !daily && e.game.AtStake() && !e.game.Notes().Cleared:
		cost = text.T("A review counts as help, and a new deal as a loss.")
	}
	review := ui.Button{Label: text.T("Review"), Do: func() { e.helping(e.showReview) }}
	return play.Prompt{Words: text.Join(words, cost), Buttons: []ui.Button{review, onward}}
}

// bronzePage says what a daily deal's bronze medal has earned.
func (e *extras) bronzePage() *scenes.Page {
	page := scenes.NewDialog(e.stage, text.T("Pyramid cleared!"), func(f *ui.Form) {
		medalRow(f, e.medal(), text.T("It is yours whatever follows."), e.medalWidth())
		e.dayRows(f)
		f.Footer = e.endButtons()
	})
	page.Width, page.Corner = 520, e.cornerButton()
	return page
}
