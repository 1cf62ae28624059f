package standings

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/company"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

const celebrationSeconds = 6

// places is the first three, and as many who share a place with them as a podium can hold.
func (s *screen) places() (places []company.Place) {
	const most = 4
	for _, line := range s.progress().Standings {
		if line.Place <= len(medals) && len(places) < most {
			places = append(places, company.Place{
				Player: s.players[line.Seat], Seat: int(line.Seat), Rank: line.Place - 1,
				Detail: pointsWords(line), Spoken: s.lineWords(line), Sign: sprites.Star, Figure: int(line.Points),
			})
		}
	}
	return places
}

func (s *screen) listPodium(list *ui.Form, height float64) {
	list.Add(ui.Painted(geom.R(0, 0, list.Width, height), func(c *graph.Canvas, box geom.Rect) { paintSlab(c, box, false) }))
	podium := ui.NewForm(list.Width - ui.Gap)
	company.Podium(podium, s.places(), height-2*ui.Gap)
	podium.Pos = strip(list, height, ui.Gap).Inset(ui.Gap/2, ui.Gap).At(0, 0)
	list.Add(podium.Node)
}

// spreadPodium enlarges a page's podium to fill an area.
func (s *screen) spreadPodium(area geom.Rect) {
	size := geom.V(130*float64(len(s.places())), 230)
	zoom := min((area.W-2*ui.Pad)/size.X, (area.H-2*ui.Pad)/size.Y)
	s.Root.Add(ui.Painted(area, func(c *graph.Canvas, box geom.Rect) { paintSlab(c, box, false) }))
	podium := ui.NewForm(size.X)
	company.Podium(podium, s.places(), size.Y)
	podium.Pos, podium.Scale = geom.Around(area.Centre(), size.Mul(zoom)).At(0, 0), geom.V(zoom, zoom)
	s.Root.Add(podium.Node)
}

func (s *screen) celebrate(dt float64) {
	if s.sinceRound += dt; s.sinceRound > celebrationSeconds || !s.over() {
		return
	}
	size := s.Stage.Size()
	s.particles.Confetti(geom.R(0, 0, size.X, size.Y), s.particles.Times(size.X/30, dt))
	for range s.particles.Times(3.5, dt) {
		at := geom.V(size.X*s.particles.Between(0.06, 0.94), size.Y*s.particles.Between(0.1, 0.5))
		s.particles.Firework(at, min(size.X, size.Y)*s.particles.Between(0.1, 0.18))
	}
}

// keenWords counts those who would play again, who may be too many to name.
func (s *screen) keenWords() string {
	keen := slices.DeleteFunc(slices.Clone(s.news.Seats), func(seat protocol.Seat) bool { return !seat.Rematch || seat.Level != rules.Human })
	if len(keen) == 0 {
		return ""
	}
	return text.T("Ready for a rematch: {players}.", text.Number(len(keen)))
}

func (s *screen) onwardButtons() (buttons []ui.Button) {
	if s.seated() {
		offered := s.news.Seats[s.own].Rematch
		rematch := ui.Button{ID: mainID, Label: text.T("Rematch"), Primary: true, Do: func() { s.offerRematch(!offered) }}
		if offered {
			rematch.Label, rematch.Primary = text.T("Withdraw"), false
		}
		buttons = append(buttons, rematch)
	}
	switch {
	case s.news.Hosting:
		return append(buttons, ui.Button{Label: text.T("Another game"), Primary: !s.seated(), Do: s.exits.Choose})
	case s.seated():
		return append(buttons, ui.Button{Label: text.T("Leave"), Do: s.leave})
	}
	return []ui.Button{pages.MainMenuButton(s.Stage)}
}

func (s *screen) offerRematch(yes bool) {
	s.table.Ask(protocol.Request{Do: protocol.Rematch, Yes: yes}, func(reply protocol.Reply) {
		if reply.Error != "" {
			s.Stage.Toast(text.T("The table does not allow that just now."))
		}
	})
}
