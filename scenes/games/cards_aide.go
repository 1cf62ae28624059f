package games

import (
	"cmp"

	"pyramids/internal/referee"
	"pyramids/internal/text"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
	"pyramids/sprites"
)

// cardsAide is a real solitaire's own buttons, status line and notes.
type cardsAide struct {
	*cards
	contest *play.Contest
	referee *referee.Play
	stage   *scenes.Stage
	help    *cardsHelp
}

func (c *cards) aide(contest *play.Contest) play.Aide {
	a := &cardsAide{cards: c, contest: contest, referee: contest.Referee, stage: contest.Screen.Stage}
	a.help = &cardsHelp{contest: contest, game: c.match.Game, newDeal: a.askNewDeal}
	return a
}

func (a *cardsAide) About() string          { return a.title() }
func (a *cardsAide) Hint()                  { a.help.hint() }
func (a *cardsAide) Touched()               { a.help.takeOver() }
func (a *cardsAide) Update(seconds float64) { a.help.update(seconds) }

func (a *cardsAide) Changed() {
	a.help.follow()
	if a.solveAtOnce {
		a.solveAtOnce = false
		a.help.showMe()
	}
}

func (a *cardsAide) won() bool { return a.referee.Phase() == referee.Over }

func (a *cardsAide) PauseRows() [][]ui.Button {
	return [][]ui.Button{{{Label: text.T("Show me the win"), Glyph: sprites.Play, Do: a.contest.Screen.Closing(a.help.showMe), Off: a.won}}}
}

func (a *cardsAide) Tools() []ui.Button {
	restart := func() {
		a.help.takeOver()
		a.referee.Restart()
	}
	return []ui.Button{
		{ID: "restart", Label: text.T("Restart"), Glyph: sprites.Restart, Do: restart, Off: func() bool { return !a.referee.CanUndo() }},
		{ID: "new", Label: text.T("New"), Name: text.T("New deal"), Glyph: sprites.Shuffle, Do: a.askNewDeal},
	}
}

func (a *cardsAide) Act(act action.Action) bool {
	switch {
	case act == action.NewDeal:
		a.askNewDeal()
	case act == action.Back && a.help.showing > 0:
		a.help.takeOver()
	default:
		return false
	}
	return true
}

func (a *cardsAide) Prompt() play.Prompt {
	offer := func(words, label string, do func()) play.Prompt {
		return play.Prompt{Words: words, Buttons: []ui.Button{{Label: label, Primary: true, Do: do}}}
	}
	switch {
	case a.won():
		return offer(text.T("The game is won."), text.T("Results"), func() { a.stage.Push(a.resultsPage()) })
	case a.help.thinking():
		return play.Prompt{Words: text.T("The solver is thinking…")}
	case a.help.showing > 0:
		return offer(text.T("Watch how it can be won."), text.T("Take over"), a.help.takeOver)
	case a.referee.Phase() == referee.DeadEnd:
		return offer(text.T("No more cards can be cleared."), text.T("What now?"), a.showDeadEnd)
	case a.help.canFinish():
		return offer(text.T("The pyramid is gone. Shall the solver finish the stock? That counts as help."), text.T("the stock|Finish"), a.help.showMe)
	default:
		return play.Prompt{}
	}
}

func (a *cardsAide) Readings(game []play.Reading) []play.Reading {
	readings := []play.Reading{a.dealReading()}
	if !a.stage.Settings.HideScore {
		readings = append(readings, play.Reading{Label: text.T("Score"), Value: text.Number(a.table.View().Score), Colour: sprites.Gold})
	}
	if !a.stage.Settings.HideClock {
		readings = append(readings, play.Reading{Label: text.T("Time"), Value: ui.Clock(a.match.Seconds)})
	}
	readings = append(readings, play.Reading{Label: text.T("Moves"), Value: text.Number(len(a.match.Played()))})
	readings = append(readings, game...)
	if a.stage.Settings.Outlook && !a.won() {
		readings = append(readings, a.outlook())
	}
	return readings
}

// outlook is advice as soon as it has a verdict to show, wherever the status line can be seen.
func (a *cardsAide) outlook() play.Reading {
	reading := play.Reading{Label: text.T("Winnable"), Value: "…"}
	switch a.help.advisor.verdict {
	case solver.Winnable:
		reading.Value, reading.Colour = text.T("Yes"), ui.Good
	case solver.Unwinnable:
		reading.Value, reading.Colour = text.T("No"), ui.Danger
	default:
		if a.help.advisor.gaveUp() {
			reading.Value = "?"
		}
		return reading
	}
	a.referee.NoteHelp()
	return reading
}

// dealReading gives par only for a deal that is known to be winnable. For any other, that would be advice.
func (a *cardsAide) dealReading() play.Reading {
	kind := text.Grade(a.match.Grade)
	if a.match.Daily != "" {
		kind = text.T("kind of deal|Daily")
	}
	reading := play.Reading{Label: text.Variant(a.match.Options.Variant), Value: cmp.Or(kind, text.T("Any deal"))}
	switch par, known := a.match.Par(); {
	case a.match.Deal == 0:
		reading.Value = text.T("Own deck")
	case kind != "" && known:
		reading.Label = text.Facts(reading.Label, kind)
		reading.Value = text.N(par, "Par: {n} redeal", "Par: {n} redeals")
	}
	return reading
}
