package solver

import "pyramids/rules/solitaire"

// prunings says which of the short cuts that depend on the stock are sound for a game.
type prunings struct {
	// freeTalonKings leaves the talon's kings out of the search. Taking one only brings its neighbours
	// together, unless cards are drawn in threes, when it changes which of them come up.
	freeTalonKings bool
	// earlierDominates holds when any point of a pass can be reached by drawing from any earlier one.
	earlierDominates bool
	// nesting holds when the talon must be cleared, and its cards pair with each other only as neighbours.
	nesting bool
}

func pruningsFor(design solitaire.Design, goal solitaire.Goal) prunings {
	oneByOne := design.Stock.HasDrawnCard()
	return prunings{
		freeTalonKings:   oneByOne,
		earlierDominates: oneByOne,
		nesting:          oneByOne && goal == solitaire.Classic,
	}
}
