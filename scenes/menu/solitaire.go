package menu

import (
	"pyramids/internal/geom"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/cards"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

// solitaireSetup is the page that chooses a variant, its rules and its deal.
type solitaireSetup struct {
	menu    *Menu
	page    *scenes.Page
	options *solitaire.Options
	picker  *cards.Picker
	number  *dealField
	more    fold
	last    stats.Kind // as the page found it
}

func (m *Menu) setUpSolitaire() {
	s := &solitaireSetup{menu: m, options: &m.Stage.Settings.Solitaire, number: newDealField()}
	s.last = s.chosen()
	s.picker = cards.NewPicker(m.Stage, s.options)
	s.page = scenes.NewPage(m.Stage, text.T("Pyramid Solitaire"), s.build)
	s.page.Width, s.page.Anchored = 820, true
	s.number.Submit = s.deal
	s.number.Changed = func(string) {
		s.number.problem = ""
		s.page.Refresh()
	}
	m.Stage.Push(s.page)
}

func (s *solitaireSetup) deal() {
	m, options := s.menu, *s.options
	switch deal, ok := s.number.read(s.page); {
	case deal != 0:
		m.begin(rules.Solitaire, func() { m.Start(solitaire.NewGame(deal, options)) })
	case ok:
		m.begin(rules.Solitaire, func() { m.Deal(options) })
	}
}

func (s *solitaireSetup) chosen() stats.Kind {
	return stats.Kind{Options: *s.options, Grade: s.menu.Stage.Settings.Grade}
}

func (s *solitaireSetup) build(f *ui.Form) {
	top := f.Row(48) // whatever it says, so that the variants stay under the finger
	s.picker.AddVariants(f)
	s.addSummary(f, top)
	f.Text(text.VariantRules(*s.options))
	s.more.add(f, s.page, "", s.number)
	if s.more.open {
		s.addOptions(f)
	}
	f.Footer = []ui.Button{{Label: text.T("Deal"), Glyph: sprites.Cards, Primary: true, Do: s.deal}}
}

// addSummary says what Deal will deal.
func (s *solitaireSetup) addSummary(f *ui.Form, r geom.Rect) {
	now, caption := s.chosen(), text.T("Next game")
	if s.number.numbered() {
		now.Grade = rules.Ungraded
	} else if now == s.last {
		caption = text.T("As last time")
	}
	summary := text.Facts(text.Variant(now.Variant), text.Grade(now.Grade), text.UnusualRules(now.Options))
	f.Words = append(f.Words, text.Stated(caption, summary))
	style := ui.Strong.Sized(22)
	if style.Width(summary) > r.W {
		style = ui.Strong.Sized(14)
	}
	f.Add(ui.Painted(r, func(c *graph.Canvas, box geom.Rect) {
		c.Text(caption, box.CutTop(15, 0), ui.Tiny.In(sprites.Turquoise))
		c.Text(summary, box, style)
	}))
}

func (s *solitaireSetup) addOptions(f *ui.Form) {
	type grade = ui.Option[rules.Grade]
	ui.Choice(f, text.T("how hard|Deal"), &s.menu.Stage.Settings.Grade,
		grade{Label: text.Grade(rules.Easy), Value: rules.Easy}, grade{Label: text.Grade(rules.Medium), Value: rules.Medium},
		grade{Label: text.Grade(rules.Hard), Value: rules.Hard}, grade{Label: text.T("grade|Any"), Value: rules.Ungraded})
	if s.number.numbered() {
		f.Aside(text.T("A numbered deal has no grade, and may not be winnable."))
	} else {
		f.Aside(text.T("Easy, Medium and Hard deals can always be won."))
	}
	s.picker.AddRules(f)
	f.Buttons(ui.Button{Label: text.T("Your own deck"), Glyph: sprites.Grid, Do: s.menu.showOwnDeck})
	f.Buttons(pages.OpenButton(s.menu.Stage))
	s.number.add(f)
}
