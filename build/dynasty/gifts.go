package main

import (
	"fmt"
	"math"

	"pyramids/rules/solitaire/dynasty"
)

// situation is who chooses a gift, before which pyramid, and with how many redeals.
type situation struct {
	style
	pyramid, purse int
}

var situations = []situation{{careful, 2, 3}, {careful, 7, 1}, {careful, 7, 3}, {hasty, 7, 3}}

// given is a run in a situation, just after a gift.
func (s situation) given(n dynasty.Number, gift dynasty.Gift) dynasty.Run {
	run := dynasty.Start(n)
	run.Pyramid, run.Purse, run.Gift = s.pyramid, s.purse, gift
	switch gift {
	case dynasty.ExtraRedeal:
		run.Purse++
	case dynasty.ThreeUndos:
		run.Undos = dynasty.GiftUndos
	}
	return run
}

// printGifts plays the same runs to their ends with each gift, and with none.
func printGifts(runs []dynasty.Number) {
	for _, s := range situations {
		fmt.Printf("%s, before pyramid %d, with a purse of %d\n", s.name, s.pyramid, s.purse)
		var plain outcomes
		for _, n := range runs {
			plain = append(plain, s.finish(s.given(n, "")))
		}
		fmt.Printf("  %-8s clears it %3d%%\n", "none", 100*plain.clearing(1)/len(runs))
		for _, gift := range dynasty.Gifts() {
			var all outcomes
			for _, n := range runs {
				all = append(all, s.finish(s.given(n, gift)))
			}
			gain, doubt := all.gainOver(plain)
			fmt.Printf("  %-8s clears it %3d%%, and %+.2f ± %.2f pyramids in all\n", gift, 100*all.clearing(1)/len(runs), gain, doubt)
		}
	}
}

// gainOver is how many more pyramids were cleared in the same runs, on average, and the standard error of that.
func (all outcomes) gainOver(others outcomes) (mean, doubt float64) {
	n, squares := float64(len(all)), 0.0
	for i, o := range all {
		gain := float64(o.Cleared - others[i].Cleared)
		mean += gain / n
		squares += gain * gain / n
	}
	return mean, math.Sqrt((squares - mean*mean) / n)
}
