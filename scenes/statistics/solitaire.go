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

func (p *page) solitaires(f *ui.Form) {
	if p.Overall.Played == 0 {
		if len(p.Overall.Medals)+len(p.Overall.HelpedMedals) > 0 {
			medals(f, p.Overall)
		}
		f.Text(text.T("Finish a solitaire, and it will be counted here."))
		return
	}
	f.Figures(
		ui.Figure{Label: text.T("Played"), Value: text.Number(p.Overall.Played)},
		ui.Figure{Label: text.T("Won"), Value: text.Number(p.Overall.Won)},
		ui.Figure{Label: text.T("In a row, best {best}", text.Number(p.Overall.BestStreak)), Value: text.Number(p.Overall.Streak)})
	medals(f, p.Overall)
	if recent := p.Form[max(0, len(p.Form)-100):]; len(recent) > 4 {
		f.Add(ui.Chart{
			Title: text.T("Per cent won of the last ten, game by game"), First: len(p.Form) - len(recent) + 1,
			Series: []ui.Series{{Colour: sprites.Gold, Values: recent}},
		}.Node(f.Row(130)))
	}
	for _, variant := range p.ByVariant {
		f.Heading(text.Variant(variant.Variant))
		bar(f, variant.Score)
		for _, kind := range p.ByKind {
			if kind.Variant == variant.Variant {
				p.kindRow(f, kind)
			}
		}
	}
	f.Aside(text.T("Wins with help are counted apart, set no best, and are left out of wins in a row."))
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
		f.Words = append(f.Words, text.T("{label}: {value}.", names[kind], text.Series([]string{count, helped})))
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

// kindRow is the record under one set of rules, since bests compare only within it.
func (p *page) kindRow(f *ui.Form, s *stats.Solitaires) {
	name := text.Facts(cmp.Or(text.Grade(s.Grade), text.T("Any deal")), text.UnusualRules(s.Options))
	if s.Daily {
		name = text.T("Daily deals")
	}
	facts := []string{text.T("{won} of {played} won", text.Number(s.Won), text.Number(s.Played))}
	if s.Won > 0 {
		facts = append(facts,
			text.T("best time {time}", ui.Clock(float64(s.BestSeconds))),
			text.T("fewest moves {moves}", text.Number(s.FewestMoves)),
			text.T("{wins} in a row (best {best})", text.Number(s.Streak), text.Number(s.BestStreak)))
	}
	if s.BestScore > 0 && !p.stage.Settings.HideScore {
		facts = append(facts, text.T("best score {score}", text.Number(s.BestScore)))
	}
	f.Styled(name, ui.Strong.Sized(16))
	f.Height -= ui.Gap - 1
	f.Aside(ui.Sentence(text.Series(facts)))
}
