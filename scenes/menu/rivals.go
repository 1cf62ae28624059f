package menu

import (
	"slices"

	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/tiles"
	"pyramids/sprites"
)

// chooseWho offers the people of this device and the rivals for a seat.
func (s *flamingSetup) chooseWho(seat int) {
	page := scenes.NewDialog(s.menu.Stage, text.T("Who takes seat {number}?", text.Number(seat+1)), func(f *ui.Form) {
		s.offerPeople(f, seat)
		s.offerRivals(f, seat)
	})
	page.Width, page.First = 520, pages.ChosenID
	s.menu.Stage.Push(page)
}

func (s *flamingSetup) offerPeople(f *ui.Form, seat int) {
	const least, height = 96, 84
	stage, sitter := s.menu.Stage, s.people()[seat]
	pickable := slices.DeleteFunc(slices.Clone(s.roster.People), func(p *stats.Person) bool { return s.find(p.Name()) != p })
	columns := max(1, int(f.Width/least))
	for some := range slices.Chunk(pickable, columns) {
		row := f.Row(height)
		for i, p := range some {
			n, picture := ui.Pictured(row.Cell(i, columns, 1, 6), pages.NameOf(p), p == sitter, func() { s.seatPerson(seat, p.Name()) })
			paintButton := n.Paint
			n.Paint = func(c *graph.Canvas) {
				paintButton(c)
				award.PaintFace(c, p.Player(), sprites.Calm, picture.Centre(), picture.H)
			}
			if f.Add(n); p == sitter {
				n.ID = pages.ChosenID
			}
		}
	}
	saved := func(name string) {
		s.roster = stage.Store.Roster()
		s.seatPerson(seat, name)
	}
	buttons := []ui.Button{{Label: text.T("New person"), Glyph: sprites.Plus, Do: func() { stage.Push(pages.NewPerson(stage, s.roster, saved)) }}}
	if sitter != nil {
		edit := func() { stage.Push(pages.EditPerson(stage, s.roster, sitter, saved)) }
		buttons = append(buttons, ui.Button{Label: text.T("Name and portrait"), Glyph: sprites.Person, Do: edit})
	}
	f.Buttons(buttons...)
}

// seatPerson has someone who is at the table already change places.
func (s *flamingSetup) seatPerson(seat int, name string) {
	seats, people := &s.settings.Seats, s.people()
	for i, p := range people {
		if p != nil {
			seats[i].Name = p.Name()
		}
	}
	if from := slices.Index(people, s.find(name)); from >= 0 {
		seats[from], seats[seat] = seats[seat], seats[from]
	}
	seats[seat].Name, seats[seat].Level = name, rules.Human
	s.menu.Stage.Return(s.page)
}

func (s *flamingSetup) offerRivals(f *ui.Form, seat int) {
	challenger := s.challenger()
	for _, level := range rules.Computers() {
		card := pages.Who{Player: rules.Player{Colour: s.seats()[seat].Colour, Level: level}, Name: text.RivalInFull(level), About: text.RivalManner(level)}
		facts := []string{tiles.RatingWords(stats.Anchor(level))}
		if level == challenger.NextRival() {
			facts = append(facts, text.T("Suggested"))
		}
		if score := challenger.Against[level]; score.Played > 0 {
			facts = append(facts, text.Capital(tiles.RivalRecord(score)))
		}
		card.Record = text.Facts(facts...)
		card.AddTo(f, level == s.settings.Seats[seat].Level, func() {
			s.settings.Seats[seat].Level = level
			s.menu.Stage.Pop()
		})
		f.Height -= 3
	}
	f.Height += 3
}
