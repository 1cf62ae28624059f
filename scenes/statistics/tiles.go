package statistics

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/letters"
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
	s.addRating(f)
	records(f, p.Score, p.Streak, p.BestStreak)
	if len(p.History) == 0 {
		s.addForm(f, p.Form, text.T("Finish a game of Flaming Pyramids, and it will be counted here."))
	}
	if p.Played > 0 {
		bar(f, text.T("All games"), p.Score, f.Row(barHeight))
		f.News(mayhem(p.Mayhem))
	}
}

func mayhem(count int) string {
	return text.N(count, "Set off {n} collapse, fire or Curse.", "Set off {n} collapses, fires and Curses.")
}

// opponents is the person's score against each one. The owner also has the computers that have only met other computers.
func (s *Scene) opponents(f *ui.Form) {
	if len(s.person.Against) > 0 {
		f.Heading(text.T("Against the rivals"))
	}
	for _, level := range rules.Computers() {
		if score, met := s.person.Against[level]; met {
			rivalBar(f, level, text.RivalInFull(level), score)
		}
	}
	s.addPeopleMet(f)
	for _, p := range s.summary.Players {
		if s.ownerShown() && p.Level != rules.Human && !stats.Met(s.results, p.Level) {
			f.Heading(text.T("{rival} (computer)", text.RivalInFull(p.Level)))
			rivalBar(f, p.Level, text.T("All games"), p.Score)
			f.Aside(mayhem(p.Mayhem))
		}
	}
}

// addPeopleMet has those met most, since a tournament brings strangers by the dozen.
func (s *Scene) addPeopleMet(f *ui.Form) {
	const most = 30
	met := slices.SortedStableFunc(slices.Values(s.person.Opponents), func(a, b *stats.Opponent) int { return b.Played - a.Played })
	if len(met) > 0 {
		f.Heading(text.T("Against people"))
	}
	for _, o := range met[:min(most, len(met))] {
		face, name := rules.Player{Colour: max(0, o.Colour)}, text.Player(letters.Shown(o.Name), rules.Human)
		if o.Elsewhere {
			name = text.T("{player} (online)", name)
		} else {
			face = s.roster.Find(o.Name).Player()
		}
		faceBar(f, face, name, o.Score)
	}
}

func rivalBar(f *ui.Form, level rules.Level, name string, score stats.Score) {
	faceBar(f, rules.Player{Level: level, Colour: slices.Index(rules.Computers(), level)}, name, score)
}

func faceBar(f *ui.Form, face rules.Player, name string, score stats.Score) {
	row := f.Row(barHeight)
	f.Add(ui.Painted(row.CutLeft(faceSize, 10), func(c *graph.Canvas, box geom.Rect) {
		award.PaintFace(c, face, sprites.Calm, box.Centre(), faceSize)
	}))
	bar(f, name, score, row)
}
