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
