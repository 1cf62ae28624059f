package solver

import (
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

const (
	// playouts is how many games the model player plays to grade a deal.
	playouts        = 128
	playoutsPerStep = 16
)

// scale is the wins, out of playouts, that make each grade. Deals between the bands
// get no grade, so that luck in the playouts seldom moves one into the wrong band.
type scale struct{ hardTo, mediumFrom, mediumTo, easyFrom int }

// scales is by goal, then by redeals.
var scales = map[solitaire.Goal][solitaire.MaxRedeals + 1]scale{
	solitaire.Classic: {{0, 2, 9, 16}, {0, 4, 20, 40}, {0, 6, 28, 56}, {0, 8, 32, 64}},
	solitaire.Relaxed: {{0, 4, 20, 36}, {0, 8, 32, 64}, {4, 20, 60, 90}, {6, 24, 68, 100}},
}

// band is the fewest and the most wins of a grade. Any other grade takes every deal.
func band(o solitaire.Options, grade rules.Grade) (fewest, most int) {
	redeals := min(o.Redeals, solitaire.MaxRedeals)
	if o.Unlimited {
		redeals = solitaire.MaxRedeals
	}
	switch s := scales[o.Win][redeals]; grade {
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

// grading is the model player's games so far on one deal.
type grading struct {
	board        board
	start        node
	spreadStart  spreadNode
	random       rules.Random
	played, wins int
}

func (g *grading) begin(deal rules.Deal, position solitaire.State) {
	*g = grading{random: rules.Random(deal)}
	g.start = g.board.lay(position)
	if g.board.stock == solitaire.Spread {
		g.spreadStart = spreadNodeOf(position, g.start)
	}
}

func (g *grading) playout() bool {
	if g.board.stock == solitaire.Spread {
		return g.board.playoutSpread(g.spreadStart, &g.random)
	}
	return g.board.playout(g.start, &g.random)
}

func (g *grading) step() {
	for range playoutsPerStep {
		if g.playout() {
			g.wins++
		}
	}
	g.played += playoutsPerStep
}

// within reports whether the wins end in a band, as soon as that is settled.
// It gives up on a deal with no win by the time that the band would expect one.
func (g *grading) within(fewest, most int) (inside, settled bool) {
	atBest := g.wins + playouts - g.played
	unpromising := g.wins == 0 && fewest*g.played >= playouts
	inside = g.wins >= fewest && atBest <= most
	return inside, inside || unpromising || g.wins > most || atBest < fewest
}
