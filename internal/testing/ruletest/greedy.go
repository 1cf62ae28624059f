package ruletest

import (
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// GreedyWins counts the wins of a player unlike the one that grades deals: it takes any removal at random, and draws
// only when there is none. With unlimited redeals, it stops at a position that is fruitless.
func GreedyWins(deals []rules.Deal, o solitaire.Options, games int, fruitless func(solitaire.State) bool) (wins int) {
	random := rules.Random(4)
	for _, deal := range deals {
		for range games {
			position := solitaire.Start(solitaire.Shuffle(deal), o)
			for moves := position.Moves(); len(moves) > 0 && (!o.Unlimited || !fruitless(position)); moves = position.Moves() {
				if len(moves) > 1 && moves[len(moves)-1].Action != solitaire.Remove {
					moves = moves[:len(moves)-1]
				}
				position, _, _ = position.Apply(moves[random.Below(len(moves))]) // a listed move is legal
			}
			if position.Status() == solitaire.Won {
				wins++
			}
		}
	}
	return wins
}
