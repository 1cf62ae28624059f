package standings

import (
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

func (s *screen) menuButton() ui.Button {
	return ui.Button{ID: menuID, Name: text.T("Menu"), Glyph: sprites.Menu, Do: s.showMenu}
}

func (s *screen) showMenu() {
	s.Stage.Push(scenes.NewDialog(s.Stage, text.T("Tournament"), func(f *ui.Form) {
		f.Aside(s.terms())
		f.Buttons(ui.Button{Label: text.T("Points and ties"), Glyph: sprites.Chart, Do: s.showTies})
		f.Buttons(ui.Button{Label: text.T("Table {code}", s.table.Code.Shown()), Detail: text.T("Its link, for players and watchers"), Glyph: sprites.Share, Do: s.showLink})
		last := []ui.Button{{Label: text.T("Settings"), Glyph: sprites.Gear, Do: pages.Opens(s.Stage, pages.Settings)}}
		if s.seated() {
			last = append(last, ui.Button{Label: text.T("Leave"), Glyph: sprites.Power, Do: s.confirmLeave})
		}
		f.Buttons(last...)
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

func (s *screen) showLink() {
	link := s.table.Invitation().Link()
	s.Stage.Push(scenes.NewDialog(s.Stage, text.T("Table {code}", s.table.Code.Shown()), func(f *ui.Form) {
		f.Text(text.T("A player returns to their seat by this link. Anyone else can watch."))
		f.Styled(link, ui.Small.In(sprites.Turquoise).At(graph.Centre))
		f.Footer = []ui.Button{{Label: text.T("Copy the link"), Glyph: sprites.Copy, Primary: true, Do: func() { s.Stage.Copy(link) }}}
	}))
}

func (s *screen) confirmLeave() {
	if s.over() {
		s.leave()
		return
	}
	follows := text.T("You keep your points, but miss every round until you open the tournament's link again.")
	scenes.Confirm(s.Stage, text.T("Leave the tournament?"), follows, text.T("Leave"), s.leave)
}

// leave closes the table too, as the next connection would enter again.
func (s *screen) leave() {
	s.gone = true
	s.table.Ask(protocol.Request{Do: protocol.Leave}, nil)
	s.table.Close()
	s.Stage.Home()
}
