package cards

import (
	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/cards/cardtable"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
)

// Picker is the rows of a form that choose a variant and its rules.
type Picker struct {
	stage   *scenes.Stage
	options *solitaire.Options
	allowed solitaire.Options // the last rules that went together
	problem string
}

func NewPicker(stage *scenes.Stage, options *solitaire.Options) *Picker {
	return &Picker{stage: stage, options: options, allowed: *options}
}

// settle takes back a choice that does not go with the variant, and says why.
func (p *Picker) settle() {
	switch clash := p.options.Clash(); {
	case clash != solitaire.NoClash:
		*p.options, p.problem = p.allowed, text.Clash(clash)
		p.stage.Play(audio.Refuse)
	case *p.options != p.allowed:
		p.allowed, p.problem = *p.options, ""
	}
}

// AddVariants comes before AddRules.
func (p *Picker) AddVariants(f *ui.Form) {
	const gap = 6
	p.settle()
	variants, columns := solitaire.Variants(), 4
	if f.Width < 560 {
		columns = 2
	}
	rows := (len(variants) + columns - 1) / columns
	height := geom.Clamp(p.stage.Size().Y*0.42/float64(rows), 100, 150)
	grid := f.Row(float64(rows)*(height+gap) - gap)
	for i, variant := range variants {
		n, picture := ui.Pictured(grid.Cell(i, columns, rows, gap), text.Variant(variant), p.options.Variant == variant, func() {
			if p.options.Variant != variant {
				*p.options = variant.Options()
			}
		})
		n.ID = graph.ID("variant " + variant.String())
		addThumbnail(p.stage, n, variant, picture)
		f.Add(n)
	}
}

// Picture is a variant's table, one draw into a game.
func Picture(stage *scenes.Stage, variant solitaire.Variant, r geom.Rect) *graph.Node {
	position, _, _ := solitaire.Start(solitaire.Shuffle(1), variant.Options()).Apply(solitaire.Move{Action: solitaire.Draw})
	return cardtable.Sketch{View: position.View(0), FourColour: stage.Settings.FourColour}.Node(r)
}

func (p *Picker) AddRules(f *ui.Form) {
	type goal = ui.Option[solitaire.Goal]
	ui.Choice(f, text.T("what must go to win|Clear"), &p.options.Win,
		goal{Label: text.Goal(solitaire.Classic), Value: solitaire.Classic}, goal{Label: text.Goal(solitaire.Relaxed), Value: solitaire.Relaxed})
	if p.options.Variant.Layout().Stock != solitaire.NoStock {
		// Each choice is the whole of the options, since it may change two of them.
		var choices []ui.Option[solitaire.Options]
		choice := *p.options
		choice.Unlimited = false
		for redeals := range solitaire.MaxRedeals + 1 {
			choice.Redeals = redeals
			choices = append(choices, ui.Option[solitaire.Options]{Label: text.Number(redeals), Value: choice})
		}
		choice.Redeals, choice.Unlimited = 0, true
		ui.Choice(f, text.T("Redeals"), p.options, append(choices, ui.Option[solitaire.Options]{Label: "∞", Value: choice})...)
	}
	f.Problem(p.problem)
	f.Toggle(text.T("Cover rule"), text.T("A card may pair with the only card that lies over it."), &p.options.Cover)
}
