package tiles

import (
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/play"
)

// extras is a real tile game's notes and ending, at any seat.
type extras struct{ table *Table }

func (extras) Act(action.Action) bool   { return false }
func (extras) Readings() []play.Reading { return nil }
func (extras) Update(float64)           {}
func (e extras) Hint()                  { e.table.hint() }

// prompt offers the results, once there are some.
func (e extras) prompt(ended func() *ending) play.Prompt {
	winner := e.table.view().Winner()
	if winner == rules.NoSeat {
		return play.Prompt{}
	}
	results := func() { ended().ceremony().Resume() }
	return play.Offer(text.T("{player} has won.", e.table.players()[winner].Name), text.T("Results"), results)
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
