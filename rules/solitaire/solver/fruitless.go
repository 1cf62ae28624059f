package solver

import "pyramids/rules/solitaire"

// Fruitless reports that the game is not over, but that no card can ever be
// removed again, whatever draws and redeals are made.
func Fruitless(position solitaire.State) bool {
	if position.Status() != solitaire.Playing {
		return false
	}
	// One redeal shows all that any later one would, unless each reorders the stock.
	passes := 2
	if position.Layout().Stock == solitaire.Spread {
		passes = position.Options().Redeals + 1
	}
	for redeals := 0; redeals < passes; {
		moves := position.Moves()
		if len(moves) == 0 {
			break
		}
		switch moves[0].Action {
		case solitaire.Remove:
			return false
		case solitaire.Redeal:
			redeals++
		}
		position, _, _ = position.Apply(moves[0])
	}
	return true
}

// Stuck reports whether a game is lost, or as good as lost.
func Stuck(position solitaire.State) bool {
	return position.Status() == solitaire.Lost || Fruitless(position)
}
