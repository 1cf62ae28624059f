package standings

import (
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

func (s *screen) menuButton() ui.Button {
	return ui.Button{ID: menuID, Name: text.T("Menu"), Glyph: sprites.Menu, Do: s.showMenu}
}

func (s *screen) showMenu() {
	s.Stage.Push(scenes.NewDialog(s.Stage, text.T("Tournament"), func(f *ui.Form) {
		terms, rows := s.company.Pause()
		f.Aside(terms)
		f.Buttons(ui.Button{Label: text.T("Points and ties"), Glyph: sprites.Chart, Do: s.showTies},
			ui.Button{Label: text.T("Settings"), Glyph: sprites.Gear, Do: pages.Opens(s.Stage, pages.Settings)})
		for _, row := range rows {
			f.Buttons(row...)
		}
		f.Footer = []ui.Button{{Label: text.T("Resume"), Primary: true, Do: s.Stage.Pop}, pages.MainMenuButton(s.Stage)}
	}))
}

func (s *screen) showTies() {
	s.Stage.Push(scenes.NewDialog(s.Stage, text.T("Points and ties"), func(f *ui.Form) {
		f.Text(text.T("A game is worth 1 point: you get the share of the others whom you beat, and a tie counts half. A bye gives 1."))
		f.Text(text.T("Equal points are parted by each of these in turn."))
		var own protocol.Standing
		if s.seated() {
			own = s.ownLine()
		}
		for _, b := range tieBreaks(own) {
			if s.seated() {
				f.Entry(b.words(), b.meaning)
			} else {
				f.Entry(b.name, b.meaning)
			}
		}
	}))
}
