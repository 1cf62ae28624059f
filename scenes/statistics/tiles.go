package statistics

import (
	"pyramids/internal/geom"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

func (s *Scene) tileRecords(f *ui.Form) {
	p := s.person
	records(f, p.Score, p.Streak, p.BestStreak)
	s.addForm(f, p.Form, text.T("Finish a game of Flaming Pyramids, and it will be counted here."))
	if p.Played > 0 {
		bar(f, text.T("All games"), p.Score, f.Row(barHeight))
		f.News(mayhem(p.Mayhem))
	}
}

func mayhem(count int) string {
	return text.N(count, "Set off {n} collapse, fire or Curse.", "Set off {n} collapses, fires and Curses.")
}

// rivals is the person's score against each computer. The owner also has those that have only met other computers.
func (s *Scene) rivals(f *ui.Form) {
	if len(s.person.Against) > 0 {
		f.Heading(text.T("Against the rivals"))
	}
	for _, level := range rules.Computers() {
		if score, met := s.person.Against[level]; met {
			rivalBar(f, level, text.RivalInFull(level), score)
		}
	}
	rivalries := stats.Rivalries(s.results)
	for _, p := range s.summary.Players {
		if s.ownerShown() && p.Level != rules.Human && rivalries[p.Level].Played == 0 {
			f.Heading(text.T("{rival} (computer)", text.RivalInFull(p.Level)))
			rivalBar(f, p.Level, text.T("All games"), p.Score)
			f.Aside(mayhem(p.Mayhem))
		}
	}
}

func rivalBar(f *ui.Form, level rules.Level, name string, score stats.Score) {
	row := f.Row(barHeight)
	f.Add(ui.Painted(row.CutLeft(faceSize, 10), func(c *graph.Canvas, box geom.Rect) {
		award.PaintFace(c, rules.Player{Level: level, Colour: 1}, sprites.Calm, box.Centre(), faceSize)
	}))
	bar(f, name, score, row)
}
