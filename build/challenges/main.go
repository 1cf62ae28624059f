// Command challenges writes the journey's card challenges.
package main

import (
	"fmt"
	"os"

	"pyramids/internal/journey"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/challenge"
)

func main() {
	goals := []rules.Goal{
		{Kind: rules.GoalScore, Count: 50}, {Kind: rules.GoalCards, Rank: "K", Count: 3}, {Kind: rules.GoalCards, Rank: "7", Count: 3},
		{Kind: rules.GoalScore, Count: 120}, {Kind: rules.GoalCards, Rank: "Q", Count: 4}, {Kind: rules.GoalWin},
	}
	deal := rules.Deal(0)
	for i := 0; i < 36; {
		deal++
		game, goal := solitaire.NewGame(deal, solitaire.Variants()[max(i%2, (i-4)/4)].Options()), goals[i%6]
		search := challenge.NewSearch(game.After(0), goal, nil, nil)
		finding, done := search.Step()
		for !done {
			finding, done = search.Step()
		}
		length := len(finding.Line)
		if length < 8 {
			continue
		}
		if goal.Kind != rules.GoalWin {
			goal.Moves = length + 10
		}
		id := journey.ID(fmt.Sprintf("cards-%d-%d", i/6+1, i%6+1))
		level := journey.Level{ID: id, Stretch: i/6 + 1, Record: game.Record(), Goal: goal, Solution: rules.Strings(finding.Line), Par: length + (length+9)/10}
		_, _ = os.Stdout.Write(append(rules.Encode(level), '\n'))
		i++
	}
}
