package games

import (
	"pyramids/audio"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/internal/play"
	"pyramids/scenes/pages"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

func (*cardsAide) EndingDelay() play.Timer { return 0.9 }

func (a *cardsAide) ShowEnding() {
	if a.won() {
		a.table.FanOut()
		a.stage.Push(pages.Celebrate(a.resultsPage()))
		return
	}
	a.stage.Play(audio.Loss)
	a.showDeadEnd()
	a.stage.Top().Core().Interrupts()
}

func (a *cardsAide) askNewDeal() {
	if !a.referee.UnderWay() {
		a.newDeal()
		return
	}
	question := text.T("It is not finished, and its moves will be gone.")
	if a.referee.AtStake() {
		question = text.T("It is not finished, so it will count as a loss.")
	}
	scenes.Confirm(a.stage, text.T("Give up this game?"), question, text.T("New deal"), a.newDeal)
}

// newDeal keeps the game's rules, unless they were the daily deal's and not the player's choice.
func (a *cardsAide) newDeal() {
	options := a.match.Options
	if a.match.Daily != "" {
		options = a.stage.Settings.Solitaire
	}
	a.referee.GiveUp()
	a.stage.Replace(a.contest.Screen, Deal(a.stage, options, a.stage.Settings.Grade))
}

func (a *cardsAide) endButtons() []ui.Button {
	return []ui.Button{{Label: text.T("New deal"), Primary: true, Do: a.newDeal}, pages.MainMenuButton(a.stage)}
}

func (a *cardsAide) resultsPage() *scenes.Page {
	headline := text.T("You won!")
	if a.match.Helped {
		headline = text.T("Won, with help")
	}
	return scenes.NewDialog(a.stage, headline, func(f *ui.Form) {
		f.Aside(a.title())
		f.Figures(
			ui.Figure{Label: text.T("Time"), Value: ui.Clock(a.match.Seconds)},
			ui.Figure{Label: text.T("Moves"), Value: text.Number(len(a.match.Played()))},
			ui.Figure{Label: text.T("Redeals used"), Value: text.Number(a.match.Options.Redeals - a.table.View().Redeals)})
		a.contest.ExplainCount(f)
		f.Buttons(a.contest.ShareButton())
		f.Footer = a.endButtons()
	})
}

// showDeadEnd decides nothing: the game stays saved, and is lost only if the player gives it up.
func (a *cardsAide) showDeadEnd() {
	view, screen := a.table.View(), a.contest.Screen
	title := text.T("No moves left")
	words := text.T("You cleared {count} of the {all} cards.", text.Number(len(view.Cleared)), text.Number(solitaire.DeckSize))
	if len(view.Moves) > 0 {
		title, words = text.T("Only draws are left"), text.Join(words, text.T("No draw or redeal can bring another pair."))
	}
	atStake := a.referee.AtStake()
	page := scenes.NewDialog(a.stage, title, func(f *ui.Form) {
		f.Text(words)
		f.Buttons(ui.Button{
			Label: text.T("Undo"), Detail: text.T("Go back, and look for another way"), Glyph: sprites.Undo,
			Do: screen.Closing(a.referee.Undo), Off: func() bool { return !a.referee.CanUndo() },
		})
		f.Buttons(ui.Button{
			Label: text.T("Review"), Detail: text.T("Where did it slip away? This is help."), Glyph: sprites.Hint,
			Do: screen.Closing(func() { a.help.answer = a.showReview }),
		})
		if atStake {
			f.Aside(text.T("The game is kept. A new deal gives it up, and only that counts as a loss."))
		}
		f.Footer = a.endButtons()
	})
	page.Width, page.First = 520, scenes.CloseID
	a.stage.Push(page)
}

// showReview names the move that threw the game, and offers to go back to it.
func (a *cardsAide) showReview() {
	a.referee.NoteHelp()
	index, better, wasWinnable := a.help.advisor.review.LastWinnable()
	back := func(then func()) func() { return a.contest.Screen.Closing(func() { a.help.goBack(index, then) }) }
	page := scenes.NewDialog(a.stage, text.T("Review"), func(f *ui.Form) {
		f.Footer = a.endButtons()
		if !wasWinnable {
			f.Text(text.T("It was not your play: this deal cannot be won at all."))
			return
		}
		var steps []string
		for _, move := range better {
			steps = append(steps, advise(move))
		}
		f.Text(text.T("The game slipped away at move {number}.", text.Number(index+1)))
		f.Entry(text.T("You chose"), advise(a.match.Played()[index]))
		f.Entry(text.T("Better was"), text.Join(steps...))
		f.Buttons(
			ui.Button{Label: text.T("Try again from here"), Do: back(a.help.showHint)},
			ui.Button{Label: text.T("Show me the win"), Do: back(a.help.startShowing)})
	})
	page.Width, page.First = 520, scenes.CloseID
	a.stage.Push(page)
}
