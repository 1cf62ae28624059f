package pages_test

import (
	"strings"
	"testing"

	"pyramids/internal/testing/playtest"
	"pyramids/internal/testing/ruletest"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes/pages"
)

func TestTheRulesPageSaysOnlyWhatHoldsInTheGame(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	for _, o := range ruletest.Solitaires() {
		page := pages.VariantRules(o)(p.Stage)
		page.Refresh()
		words, stock := strings.Join(page.Words(), " "), o.Variant.Layout().Stock
		onlyPyramids := o.Variant == solitaire.Pharaohs
		for phrase, holds := range map[string]bool{
			"Clear all 52 cards":         o.ClearsEveryCard(),
			"Clear the pyramid to win":   !o.ClearsEveryCard(),
			"only the pyramid has to go": false,
			"Bronze":                     o.Win == solitaire.Classic && !onlyPyramids,
			"Tap the stock":              stock != solitaire.NoStock,
			"drawn card":                 stock.HasDrawnCard(),
			"dealt only once":            stock != solitaire.NoStock && !o.HasPar(),
			"as often as you like":       o.Unlimited,
			"You have 2 redeals":         o.Redeals == 2,
			"comes round again":          o.HasPar(),
			"on par":                     o.HasPar(),
			"without undo":               !o.HasPar(),
			"the only card that lies":    o.Cover,
			"sees the stock":             stock != solitaire.NoStock,
			"Work from the bottom":       o.Variant != solitaire.Triangle,
			"PySolFC draws as it deals":  o.Variant == solitaire.Tut || o.Variant == solitaire.Apophis,
			"draws again after a redeal": o.Variant == solitaire.Apophis && o.HasPar(),
			"Relaxed":                    false,
		} {
			if strings.Contains(words, phrase) != holds {
				t.Errorf("%s: %q should be there: %v", text.Rules(o), phrase, holds)
			}
		}
	}
}

func TestATitleCallsTheGoalWhatTheChooserDoes(t *testing.T) {
	for o, want := range map[solitaire.Options]string{
		solitaire.DefaultOptions():                                      "Classic",
		{Win: solitaire.Relaxed, Redeals: 1}:                            "Classic · The pyramid · 1 redeal",
		{Variant: solitaire.Arcade, Win: solitaire.Classic, Redeals: 2}: "Arcade · All cards",
	} {
		p := playtest.New(playtest.Sizes[0], playtest.Mouse)
		p.Menu.Open(solitaire.NewGame(5, o))
		if p.Tap("Menu"); !p.HasHeard("Deal 5 · " + want) {
			t.Errorf("want %q in %q", want, p.Heard)
		}
	}
}
