package tiles

import (
	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play"
	"pyramids/scenes/tiles/tileboard"
	"pyramids/sprites"
)

// Table is a tile game's table, in any mode.
type Table struct {
	*tileboard.Board
	screen *play.Screen
	stakes stakes
	// dieOfferEnds is the turn from which the die's lesson is no longer offered.
	dieOfferEnds int
}

func sit(stage *scenes.Stage, at seat.Seat) *Table { return sitWith(stage, at, nil, nil) }

// sitWith is sit among people who are elsewhere.
func sitWith(stage *scenes.Stage, at seat.Seat, presence func(rules.Seat) tileboard.Presence, series func() []int) *Table {
	t := &Table{screen: play.NewScreen(stage, at)}
	t.Board = tileboard.New(t.screen.Host(), t.screen.View(), tileboard.Services{
		Stake: t.stake, CanAvalanche: t.canAvalanche, Avalanche: t.startAvalanche, OpenLog: t.showLog, Presence: presence, Series: series,
	})
	return t
}

func (t *Table) view() *match.TileView  { return t.screen.View().Tiles }
func (t *Table) players() players       { return text.Players(t.view().Players) }
func (*Table) Rules() pages.Maker       { return pages.FlamingRules }
func (*Table) Readings() []play.Reading { return nil }

// players are those of a game, with their names as they are shown.
type players []rules.Player

func (t *Table) Tools() []ui.Button {
	return []ui.Button{{ID: "tiles", Label: text.T("Tiles"), Glyph: sprites.Grid, Do: t.showReference}}
}

func (t *Table) Act(a action.Action) bool {
	if a == action.Reference {
		t.showReference()
		return true
	}
	return t.Board.Act(a)
}

// Update also shows each lower bound of a cost as it rises.
func (t *Table) Update(seconds float64) {
	t.Board.Update(seconds)
	if len(t.stakes.waiting) > 0 && t.stakes.position == t.view().OnOwnTurn() {
		t.screen.Stage.Work(t.stakes.step)
		t.Reweigh()
	}
}

func (t *Table) showLog() {
	page := scenes.NewDialog(t.screen.Stage, text.T("Log, latest first"), t.Log)
	page.Width = 560
	t.screen.Stage.Push(page)
}

func (t *Table) showReference() {
	title := func() string { return text.N(flaming.TileCount, "The {n} tile", "All {n} tiles") }
	t.screen.TogglePanel(play.Panel{Title: title, Fill: t.Reference})
}

func (t *Table) notAsked(move match.Move) string {
	m := move.(flaming.Move)
	if t.view().Safe(m) {
		return text.T("That would stand too, but this lesson needs the glowing tile on the glowing spot.")
	}
	return text.Join(text.T("That would go wrong."), t.Foretell(m), text.T("Try the glowing tile on the glowing spot."))
}
