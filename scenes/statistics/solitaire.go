package statistics

import (
	"cmp"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/scenes/cards"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

func (s *Scene) solitaireRecords(f *ui.Form) {
	all := s.summary.Overall
	records(f, all.Score, all.Streak, all.BestStreak)
	s.addForm(f, s.summary.Form, text.T("Finish a solitaire, and it will be counted here."))
	if len(all.Medals)+len(all.HelpedMedals) > 0 {
		medals(f, all)
	}
}

func (s *Scene) variants(f *ui.Form) {
	for _, variant := range s.summary.ByVariant {
		bar(f, text.Variant(variant.Variant), variant.Score, f.Row(barHeight))
		s.addBests(f, slices.DeleteFunc(slices.Clone(s.summary.ByKind), func(kind *stats.Solitaires) bool { return kind.Variant != variant.Variant }))
		f.Height += ui.Pad
	}
	if len(s.summary.ByVariant) > 0 {
		f.Aside(text.T("Wins with help are counted apart, set no best, and are left out of wins in a row."))
	}
}

// medals counts those won without help, and beside them any that were won with it.
func medals(f *ui.Form, s stats.Solitaires) {
	const width = 56.0
	names := map[stats.Medal]string{stats.Bronze: text.T("Bronze"), stats.Silver: text.T("Silver"), stats.Gold: text.T("Gold")}
	below := 14.0
	if slices.ContainsFunc(stats.Medals[:], func(m stats.Medal) bool { return s.HelpedMedals[m] > 0 }) {
		below += 28
	}
	row := f.Row(width + below)
	for i, kind := range stats.Medals {
		medal, count, helped := cards.MedalOf(kind, false), text.Number(s.Medals[kind]), ""
		if s.HelpedMedals[kind] > 0 {
			helped = text.T("+{count} with help", text.Number(s.HelpedMedals[kind]))
		}
		f.Words = append(f.Words, text.Stated(names[kind], text.Series([]string{count, helped})))
		f.Add(ui.Painted(row.Cell(i, len(stats.Medals), 1, 0), func(c *graph.Canvas, box geom.Rect) {
			top := box.CutTop(width, 0)
			top = top.Inset(max(0, top.W-width-ui.Strong.Sized(26).Width(count)-4)/2, 0)
			medal.Paint(c, top.CutLeft(width, 2).Centre(), width, sprites.White)
			c.Text(count, top, ui.Strong.Sized(26))
			c.Text(names[kind], box.CutTop(14, 0), ui.Tiny.In(medal.Colour()).At(graph.Centre))
			c.Text(helped, box, ui.Tiny.At(graph.Centre))
		}))
	}
}

// addBests has a row for each set of rules, since bests compare only within one.
func (s *Scene) addBests(f *ui.Form, kinds []*stats.Solitaires) {
	const none = "–"
	headings := []string{text.T("Won"), text.T("record|Best time"), text.T("record|Fewest moves"), text.T("record|In a row (best)")}
	scored := !s.Stage.Settings.HideScore && slices.ContainsFunc(kinds, func(k *stats.Solitaires) bool { return k.BestScore > 0 })
	if scored {
		headings = append(headings, text.T("record|Best score"))
	}
	var rows []ui.TableRow
	for _, k := range kinds {
		row := ui.TableRow{Name: text.Facts(cmp.Or(text.Grade(k.Grade), text.T("Any deal")), text.UnusualRules(k.Options)), Colour: sprites.Ivory}
		if k.Daily {
			row.Name = text.T("Daily deals")
		}
		time, moves, score := none, none, none
		if k.Won > 0 {
			time, moves = ui.Clock(float64(k.BestSeconds)), text.Number(k.FewestMoves)
		}
		row.Cells = []string{text.Number(k.Won) + "/" + text.Number(k.Played), time, moves, text.Number(k.Streak) + " (" + text.Number(k.BestStreak) + ")"}
		if k.BestScore > 0 {
			score = text.Number(k.BestScore)
		}
		if scored {
			row.Cells = append(row.Cells, score)
		}
		rows = append(rows, row)
	}
	f.Table(headings, rows)
}
