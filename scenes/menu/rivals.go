package menu

import (
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/tiles"
)

// chooseWho offers a person or any of the rivals for a seat, with the record against each.
func (s *flamingSetup) chooseWho(seat int) {
	stage, rivalries, suggested := s.menu.Stage, stats.Rivalries(s.results), stats.NextRival(s.results)
	page := scenes.NewDialog(stage, text.T("Who takes seat {number}?", text.Number(seat+1)), func(f *ui.Form) {
		for _, level := range append([]rules.Level{rules.Human}, rules.Computers()...) {
			card := pages.Who{Player: rules.Player{Colour: s.settings.Seats[seat].Colour, Level: level}, Name: text.T("A person"), About: text.T("Plays on this screen")}
			if level != rules.Human {
				card.Name, card.About = text.RivalInFull(level), text.RivalManner(level)
			}
			if rivalries[level].Played > 0 {
				card.Record = ui.Capital(tiles.RivalRecord(rivalries[level]))
			}
			if level == suggested {
				card.Record = text.Facts(text.T("Suggested"), card.Record)
			}
			card.AddTo(f, level == s.settings.Seats[seat].Level, func() {
				s.settings.Seats[seat].Level = level
				s.resetName(seat)
				stage.Pop()
			})
			f.Height -= 3
		}
		f.Height += 3
	})
	page.Width, page.First = 520, pages.ChosenID
	stage.Push(page)
}
