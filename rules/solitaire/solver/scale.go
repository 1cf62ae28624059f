package solver

import (
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// scale is the wins, out of playouts, that make each grade. Deals between the bands
// get no grade, so that luck in the playouts seldom moves one into the wrong band.
type scale struct{ hardTo, mediumFrom, mediumTo, easyFrom int }

func (s scale) nearest(wins int) rules.Grade {
	switch {
	case 2*wins < s.hardTo+s.mediumFrom:
		return rules.Hard
	case 2*wins < s.mediumTo+s.easyFrom:
		return rules.Medium
	default:
		return rules.Easy
	}
}

// byRedeals is a scale for each number of redeals. Unlimited redeals use the last.
type byRedeals [solitaire.MaxRedeals + 1]scale

// The scales follow how often the model player wins the winnable deals of each kind of game.
var (
	oneByOneScales = map[solitaire.Goal]byRedeals{
		solitaire.Classic: {{0, 2, 9, 16}, {0, 4, 20, 40}, {0, 6, 28, 56}, {0, 8, 32, 64}},
		solitaire.Relaxed: {{0, 4, 20, 36}, {0, 8, 32, 64}, {4, 20, 60, 90}, {6, 24, 68, 100}},
	}
	spreadScales  = byRedeals{{0, 3, 12, 24}, {0, 6, 28, 56}, {4, 20, 52, 80}, {6, 24, 68, 100}}
	threesScales  = byRedeals{{0, 2, 9, 16}, {0, 2, 9, 16}, {0, 4, 16, 32}, {0, 8, 24, 40}}
	reserveScale  = scale{0, 6, 28, 56}
	pyramidsScale = scale{0, 2, 9, 16}
)

func scaleOf(o solitaire.Options) scale {
	redeals := min(o.Redeals, solitaire.MaxRedeals)
	if o.Unlimited {
		redeals = solitaire.MaxRedeals
	}
	switch design := o.Variant.Layout().Design; {
	case design.Stock.HasDrawnCard():
		return oneByOneScales[o.Win][redeals]
	case design.Stock == solitaire.Spread:
		return spreadScales[redeals]
	case design.Stock == solitaire.Threes:
		return threesScales[redeals]
	case design.ReservePiles > 0:
		return reserveScale
	default:
		return pyramidsScale
	}
}

// band is the fewest and the most wins of a grade. Any other grade takes every deal.
func band(o solitaire.Options, grade rules.Grade) (fewest, most int) {
	switch s := scaleOf(o); grade {
	case rules.Easy:
		return s.easyFrom, playouts
	case rules.Medium:
		return s.mediumFrom, s.mediumTo
	case rules.Hard:
		return 0, s.hardTo
	default:
		return 0, playouts
	}
}
