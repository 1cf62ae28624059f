package cards

import (
	"pyramids/internal/text"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
	"pyramids/sprites"
)

func (t *Table) counts() bool { return t.screen.Seat().Offers().Counting != nil }

func (t *Table) Tools() []ui.Button {
	if !t.counts() {
		return nil
	}
	return []ui.Button{{ID: "count", Label: text.T("the panel|Cards"), Name: text.T("Count the cards"), Glyph: sprites.Grid, Do: t.toggleCount}}
}

func (t *Table) Act(a action.Action) bool {
	if a == action.Count && t.counts() {
		t.toggleCount()
		return true
	}
	return t.Table.Act(a)
}

func (t *Table) toggleCount() {
	counting := t.screen.Seat().Offers().Counting
	t.screen.TogglePanel(play.Panel{
		Title: func() string { return text.T("the panel|Cards") },
		Fill:  func(f *ui.Form) { t.Count(f, counting.Memory()) },
	})
}
