package tiles

import (
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
)

// extras is a real tile game's notes and ending, at any seat.
type extras struct{ table *Table }

func (extras) Tools() []ui.Button          { return nil }
func (extras) Act(action.Action) bool      { return false }
func (extras) Readings() []play.Reading    { return nil }
func (extras) Update(float64)              {}
func (e extras) Hint()                     { e.table.hint() }
func (e extras) Prompt() play.Prompt       { return e.prompt(nil) }
func (e extras) Ending() (float64, func()) { return e.ending(nil) }

func (e extras) Pause() (string, [][]ui.Button) {
	screen := e.table.screen
	return about(e.table.view(), 0), [][]ui.Button{{play.ShareButton(screen.Stage, screen.Seat().Record)}}
}

func (e extras) prompt(here *local.Play) play.Prompt {
	screen, winner := e.table.screen, e.table.view().Winner()
	if winner == rules.NoSeat {
		return play.Prompt{}
	}
	results := func() { screen.Stage.Push(newEnding(screen, here).page()) }
	return play.Offer(text.T("{player} has won.", e.table.players()[winner].Name), text.T("Results"), results)
}

// ending needs no delay, as the board has shown the last move to its end.
func (e extras) ending(here *local.Play) (float64, func()) {
	return 0, func() { newEnding(e.table.screen, here).show() }
}

// about names the rules in play, and the deal unless that is zero.
func about(view *match.TileView, deal rules.Deal) string {
	options := view.Options()
	facts := []string{text.N(options.Players, "{n} player", "{n} players")}
	if options.Curse {
		facts = append(facts, text.T("the Curse"))
	}
	if options.FireDie {
		facts = append(facts, text.T("the fire die"))
	}
	if view.Short {
		facts = append(facts, text.T("short game (a house option)"))
	}
	if deal != 0 {
		facts = append(facts, text.T("deal {number}", text.Deal(deal)))
	}
	return text.Facts(facts...)
}
