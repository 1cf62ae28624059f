package cards

import (
	"cmp"

	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
	"pyramids/sprites"
)

// extras is a real solitaire's own buttons, status line and notes.
type extras struct {
	table   *Table
	screen  *play.Screen
	stage   *scenes.Stage
	game    *local.Play
	advisor *local.Advisor

	solveAtOnce bool
	parSought   bool
	waited      float64 // seconds, for the advisor's answer
}

func newExtras(stage *scenes.Stage, game *local.Play) *extras {
	t := Sit(stage, game)
	e := &extras{table: t, screen: t.screen, stage: stage, game: game, advisor: game.Advisor()}
	e.screen.Contest(t, e)
	return e
}

func (e *extras) view() *match.CardView { return e.table.view() }
func (e *extras) won() bool             { return e.view().Won }
func (e *extras) title() string         { return Title(e.screen.View(), e.game.Deal(), e.game.Notes()) }

func (e *extras) Pause() (string, [][]ui.Button) {
	showMe := ui.Button{Label: text.T("Show me the win"), Glyph: sprites.Play, Do: e.screen.Closing(e.showMe), Off: e.won}
	restart := ui.Button{Label: text.T("Restart"), Glyph: sprites.Restart, Do: e.screen.Closing(e.restart), Off: func() bool { return !e.game.CanUndo() }}
	rows := [][]ui.Button{{restart}, {showMe}}
	if e.offersOutlook() {
		rows = append(rows, []ui.Button{{Label: text.T("Show if winnable"), Glyph: sprites.Hint, Do: e.screen.Closing(e.showOutlook)}})
	}
	return e.title(), append(rows, []ui.Button{play.ShareButton(e.stage, e.game.Shared)})
}

func (e *extras) restart() {
	e.screen.TakeOver()
	e.game.Restart()
}

func (e *extras) Tools() []ui.Button {
	return []ui.Button{
		{ID: "new", Label: text.T("New"), Name: text.T("New deal"), Glyph: sprites.Shuffle, Do: e.askNewDeal},
	}
}

func (e *extras) Act(a action.Action) bool {
	if a == action.NewDeal {
		e.askNewDeal()
	}
	return a == action.NewDeal
}

func (e *extras) Prompt() play.Prompt {
	switch {
	case e.won() && e.game.Watched():
		return play.Offer(ui.Sentence(text.T("That is how it is done")), text.T("Play it yourself"), e.game.Restart)
	case e.won():
		return play.Offer(text.T("The game is won."), text.T("Results"), func() { e.stage.Push(e.resultsPage()) })
	case e.thinking():
		return play.Prompt{Words: text.T("The solver is thinking…")}
	case e.game.Phase() == seat.DeadEnd:
		return e.deadEnd()
	case e.advisor.CanFinish():
		return play.Offer(text.T("The pyramid is gone. Shall the solver finish the stock? That counts as help."), text.T("the stock|Finish"), e.showMe)
	case e.offersOutlook() && e.game.Played() == 0:
		return play.Offer(text.T("Show whether this game can be won? That counts as help."), text.T("the indicator|Show"), e.showOutlook)
	default:
		return play.Prompt{}
	}
}

func (e *extras) Readings() []play.Reading {
	readings := []play.Reading{e.dealReading()}
	if !e.stage.Settings.HideScore {
		readings = append(readings, play.Reading{Label: text.T("Score"), Value: text.Number(e.view().Score), Colour: sprites.Gold})
	}
	if !e.stage.Settings.HideClock {
		readings = append(readings, play.Reading{Label: text.T("Time"), Value: ui.Clock(e.game.Notes().Seconds)})
	}
	readings = append(readings, play.Reading{Label: text.T("Moves"), Value: text.Number(e.game.Played())})
	readings = append(readings, e.table.Readings()...)
	if e.stage.Settings.Outlook && e.game.Notes().Helped && !e.won() {
		readings = append(readings, e.outlook())
	}
	return readings
}

func (e *extras) outlook() play.Reading {
	reading := play.Reading{Label: text.T("Winnable"), Value: "…"}
	switch verdict := e.advisor.Verdict(); {
	case verdict == solver.Winnable:
		reading.Value, reading.Colour = text.T("Yes"), ui.Good
	case verdict == solver.Unwinnable:
		reading.Value, reading.Colour = text.T("No"), ui.Danger
	case e.advisor.GaveUp():
		reading.Value = "?"
	}
	return reading
}

// dealReading gives par only for a deal that is known to be winnable. For any other, that would be advice.
func (e *extras) dealReading() play.Reading {
	kind := text.Grade(e.game.Notes().Grade)
	if e.game.Notes().Daily != "" {
		kind = text.T("kind of deal|Daily")
	}
	reading := play.Reading{Label: text.Variant(e.view().Options.Variant), Value: cmp.Or(kind, text.T("Any deal"))}
	switch par, known := e.advisor.Par(); {
	case e.game.Deal() == 0:
		reading.Value = text.T("Own deck")
	case kind != "" && known:
		reading.Label = text.Facts(reading.Label, kind)
		reading.Value = text.N(par, "Par: {n} redeal", "Par: {n} redeals")
	}
	return reading
}
