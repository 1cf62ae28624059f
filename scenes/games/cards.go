package games

import (
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes/cards/cardtable"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play"
	"pyramids/scenes/play/table"
)

// cards is a solitaire, in any mode.
type cards struct {
	play.Feed
	match       match.Cards
	table       *cardtable.Table
	solveAtOnce bool
}

func (c *cards) Lay(host table.Host) table.Table {
	c.table = cardtable.New(host, c.match.View(0))
	c.Feed = play.NewFeed(c.match, c.table)
	return c.table
}

func (c *cards) title() string                           { return cardtable.Title(c.match.Game) }
func (*cards) alike(_, _ match.Move, _ bool) bool        { return false }
func (c *cards) Rules() pages.Maker                      { return pages.VariantRules(c.match.Options) }
func (*cards) Tools() []ui.Button                        { return nil }
func (*cards) Act(action.Action) bool                    { return false }
func (*cards) Timeline(geom.Rect, func(int)) *graph.Node { return nil }
func (*cards) HasHints() bool                            { return false }
func (*cards) Hint() play.HintSearch                     { return nil }
func (*cards) Update()                                   {}
func (*cards) Errand() match.Search                      { return nil }
func (*cards) CancelErrand()                             {}

func (c *cards) Readings() []play.Reading {
	switch view := c.table.View(); {
	case view.Layout.Stock == solitaire.NoStock:
		return nil
	case view.Unlimited:
		return []play.Reading{{Label: text.T("Redealt"), Value: text.Number(c.match.RedealsUsed())}}
	default:
		return []play.Reading{{Label: text.T("Redeals"), Value: text.N(view.Redeals, "redeals|{n} left", "{n} left")}}
	}
}

func (*cards) NotAsked(match.Move) string {
	return text.T("That is a fair move, but for this lesson, follow the green glow.")
}

func (*cards) ReplayCaption(at, length int) string {
	return text.T("Replay: move {at} of {count}", text.Number(at), text.Number(length))
}

func cardsOutcome(r stats.Result) string {
	clock := ui.Clock(float64(r.Cards.Seconds))
	switch {
	case r.Cards.Earned() == stats.Bronze:
		return text.T("Cleared the pyramid")
	case !r.Cards.Won:
		return text.N(r.Cards.Moves, "Lost after {n} move", "Lost after {n} moves")
	case r.Helped:
		return text.T("Won in {time}, with help", clock)
	default:
		return text.T("Won in {time}", clock)
	}
}
