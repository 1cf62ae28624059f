package menu

import (
	"pyramids/audio"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/cards/cardtable"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// solitaireSetup is the page that chooses a variant, its rules and its deal.
type solitaireSetup struct {
	menu    *Menu
	page    *scenes.Page
	options *solitaire.Options
	allowed solitaire.Options // the last rules that went together
	problem string
	number  *dealField
}

func (m *Menu) setUpSolitaire() {
	s := &solitaireSetup{menu: m, options: &m.Stage.Settings.Solitaire, allowed: m.Stage.Settings.Solitaire, number: newDealField()}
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

// settle takes back a choice that does not go with the variant, and says why.
func (s *solitaireSetup) settle() {
	switch clash := s.options.Clash(); {
	case clash != solitaire.NoClash:
		*s.options, s.problem = s.allowed, text.Clash(clash)
		s.menu.Stage.Play(audio.Refuse)
	case *s.options != s.allowed:
		s.allowed, s.problem = *s.options, ""
	}
}

func (s *solitaireSetup) build(f *ui.Form) {
	s.settle()
	s.addVariants(f)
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
	s.addRules(f)
	s.number.add(f)
	f.Footer = []ui.Button{
		{Label: text.T("Deal"), Glyph: sprites.Cards, Primary: true, Do: s.deal},
		{Label: text.T("Own deck"), Name: text.T("Your own deck"), Glyph: sprites.Grid, Do: s.menu.showOwnDeck},
	}
}

func (s *solitaireSetup) addRules(f *ui.Form) {
	type goal = ui.Option[solitaire.Goal]
	ui.Choice(f, text.T("what must go to win|Clear"), &s.options.Win,
		goal{Label: text.Goal(solitaire.Classic), Value: solitaire.Classic}, goal{Label: text.Goal(solitaire.Relaxed), Value: solitaire.Relaxed})
	if s.options.Variant.Layout().Stock != solitaire.NoStock {
		// Each choice is the whole of the options, since it may change two of them.
		var choices []ui.Option[solitaire.Options]
		choice := *s.options
		choice.Unlimited = false
		for redeals := range solitaire.MaxRedeals + 1 {
			choice.Redeals = redeals
			choices = append(choices, ui.Option[solitaire.Options]{Label: text.Number(redeals), Value: choice})
		}
		choice.Redeals, choice.Unlimited = 0, true
		ui.Choice(f, text.T("Redeals"), s.options, append(choices, ui.Option[solitaire.Options]{Label: "∞", Value: choice})...)
	}
	f.Problem(s.problem)
	f.Toggle(text.T("Cover rule"), text.T("A card may pair with the only card that lies over it."), &s.options.Cover)
}

var variantStyle = ui.Strong.Sized(15)

func (s *solitaireSetup) addVariants(f *ui.Form) {
	const gap = 6
	variants, columns := solitaire.Variants(), 4
	for _, variant := range variants {
		if variantStyle.Least().Width(text.Variant(variant))+6 > (f.Width+gap)/4-gap {
			columns = 3
		}
	}
	rows := (len(variants) + columns - 1) / columns
	height := min(f.Width/float64(columns)*0.52+34, max(70, s.menu.Stage.Size().Y*0.16))
	grid := f.Row(float64(rows)*(height+gap) - gap)
	for i, variant := range variants {
		f.Add(s.variantButton(variant, graph.New(grid.Cell(i, columns, rows, gap))))
	}
}

// variantButton is a picture of a variant's table, one draw into a game.
func (s *solitaireSetup) variantButton(variant solitaire.Variant, n *graph.Node) *graph.Node {
	chosen := s.options.Variant == variant
	n.ID, n.Name = graph.ID("variant "+variant.String()), text.Variant(variant)
	n.Tap = func() {
		if !chosen {
			*s.options = variant.Options()
		}
	}
	if chosen {
		n.Value = func() string { return text.T("chosen") }
	}
	n.Paint = func(c *graph.Canvas) {
		box, ink := ui.PaintButton(c, n, sprites.Well), ui.Dim
		if chosen {
			c.Box(box, 9, sprites.Gold.Fade(0.18))
			c.Frame(sprites.Ring, box, sprites.Gold)
			ink = sprites.Gold
		}
		c.Text(n.Name, box.CutBottom(26, 0).Inset(3, 0), variantStyle.In(ink).At(graph.Centre))
	}
	position, _, _ := solitaire.Start(solitaire.Shuffle(1), variant.Options()).Apply(solitaire.Move{Action: solitaire.Draw})
	picture := n.Box().Inset(5, 6)
	picture.CutBottom(20, 0)
	n.Add(cardtable.Sketch{View: position.View(0), FourColour: s.menu.Stage.Settings.FourColour}.Node(picture))
	return n
}
