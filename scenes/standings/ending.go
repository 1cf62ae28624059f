package standings

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/ceremony"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
)

const celebrationSeconds = 6

// places is the first three, and as many who share a place with them as a podium can hold.
func (s *screen) places() (places []ceremony.Place) {
	const most = 4
	for _, line := range s.progress().Standings {
		if line.Place <= len(medals) && len(places) < most {
			places = append(places, ceremony.Place{
				Player: s.players[line.Seat], Seat: int(line.Seat), Rank: line.Place - 1,
				Detail: pointsWords(line), Spoken: s.lineWords(line),
			})
		}
	}
	return places
}

func (s *screen) listPodium(list *ui.Form, height float64) {
	list.Add(ui.Painted(geom.R(0, 0, list.Width, height), func(c *graph.Canvas, box geom.Rect) { paintSlab(c, box, false) }))
	list.Add(ceremony.Podium(strip(list, height, ui.Gap).Inset(ui.Gap, ui.Gap/2), s.places()))
}

func (s *screen) spreadPodium(area geom.Rect) { s.Root.Add(ceremony.Podium(area, s.places())) }

func (s *screen) celebrate(dt float64) {
	if s.sinceRound += dt; s.sinceRound > celebrationSeconds || !s.over() {
		return
	}
	ui.Fireworks(&s.particles, s.Stage.Size(), dt)
}

func (s *screen) onwardButtons() (buttons []ui.Button) {
	if s.seated() {
		rematch := s.company.RematchButton()
		rematch.ID = mainID
		buttons = append(buttons, rematch)
	}
	switch {
	case s.news.Hosting:
		return append(buttons, ui.Button{Label: text.T("Another game"), Primary: !s.seated(), Do: s.exits.Choose})
	case s.seated():
		return append(buttons, ui.Button{Label: text.T("Leave"), Do: s.company.Leave})
	}
	return []ui.Button{pages.MainMenuButton(s.Stage)}
}
