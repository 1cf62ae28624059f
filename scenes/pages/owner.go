package pages

import (
	"pyramids/internal/match"
	"pyramids/internal/settings"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/ui"
)

// ownerRow is the part of Settings in which the device's owner is named.
type ownerRow struct{ name graph.Editor }

func newOwnerRow(s *settings.Settings) *ownerRow {
	rename := func(name string) {
		s.SettleOwner()
		s.Owner.Name = name
	}
	return &ownerRow{graph.Editor{Limit: match.LongestName, Edit: input.Edit{Before: s.Person().Name}, Changed: rename}}
}

func (r *ownerRow) addTo(f *ui.Form) {
	f.Heading(text.T("Your name"))
	unnamed := text.Player(text.SeatName(rules.Human, 1), rules.Human)
	f.Add(ui.Field(f.Row(ui.Touch), text.T("Your name"), unnamed, &r.name))
	f.Aside(text.T("It is used in puzzles and in the journey's matches."))
}
