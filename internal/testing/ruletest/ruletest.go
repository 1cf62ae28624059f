// Package ruletest is what the tests of several packages need of the rules.
package ruletest

import (
	"fmt"

	"pyramids/rules/solitaire"
)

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

// MainSolitaires is Classic's counted redeals under both goals, and each other variant's default rules.
func MainSolitaires() (all []solitaire.Options) {
	for _, goal := range []solitaire.Goal{solitaire.Classic, solitaire.Relaxed} {
		for redeals := range solitaire.MaxRedeals + 1 {
			all = append(all, solitaire.Options{Win: goal, Redeals: redeals})
		}
	}
	for _, variant := range solitaire.Variants()[1:] {
		all = append(all, variant.Options())
	}
	return all
}

// Name tells one set of rules from every other.
func Name(o solitaire.Options) string {
	name := fmt.Sprint(o.Variant, "-", o.Win, "-", o.Redeals)
	if o.Unlimited {
		name = fmt.Sprint(o.Variant, "-", o.Win, "-unlimited")
	}
	if o.Cover {
		name += "-cover"
	}
	return name
}
