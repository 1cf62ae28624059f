package menu

import (
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/cards"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// solitaireSetup is the page that chooses a variant, its rules and its deal.
type solitaireSetup struct {
	menu    *Menu
	page    *scenes.Page
	options *solitaire.Options
	picker  *cards.Picker
	number  *dealField
}

func (m *Menu) setUpSolitaire() {
	s := &solitaireSetup{menu: m, options: &m.Stage.Settings.Solitaire, number: newDealField()}
	s.picker = cards.NewPicker(m.Stage, s.options)
	s.page = scenes.NewPage(m.Stage, text.T("Pyramid Solitaire"), s.build)
	s.page.Width, s.page.Anchored = 760, true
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

func (s *solitaireSetup) build(f *ui.Form) {
	s.picker.AddVariants(f)
	f.Text(text.VariantRules(*s.options))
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
	s.number.add(f)
	f.Footer = []ui.Button{
		{Label: text.T("Deal"), Glyph: sprites.Cards, Primary: true, Do: s.deal},
		{Label: text.T("Own deck"), Name: text.T("Your own deck"), Glyph: sprites.Grid, Do: s.menu.showOwnDeck},
	}
}
