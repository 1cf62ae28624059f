// Package ruletest is what the tests of several packages need of the rules.
package ruletest

import "pyramids/rules/solitaire"

// Solitaires is each set of rules that may be played.
func Solitaires() (all []solitaire.Options) {
	for _, variant := range solitaire.Variants() {
		for _, win := range []solitaire.Goal{solitaire.Classic, solitaire.Relaxed} {
			for redeals := -1; redeals <= solitaire.MaxRedeals; redeals++ {
				for _, cover := range []bool{false, true} {
					o := solitaire.Options{Variant: variant, Win: win, Redeals: max(0, redeals), Unlimited: redeals < 0, Cover: cover}
					if o.Check() == nil {
						all = append(all, o)
					}
				}
			}
		}
	}
	return all
}
