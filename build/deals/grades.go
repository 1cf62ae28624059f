package main

import (
	"fmt"
	"time"

	"pyramids/internal/testing/ruletest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// grades plays deals of each grade with a player that did not grade them.
func grades(count int) error {
	const games = 20
	for _, o := range ruletest.MainSolitaires() {
		fmt.Printf("%-28s", ruletest.Name(o))
		for _, grade := range []rules.Grade{rules.Easy, rules.Medium, rules.Hard} {
			deals, err := findDeals(count, o, grade)
			if err != nil {
				return err
			}
			won := ruletest.GreedyWins(deals, o, games, solver.Fruitless)
			fmt.Printf("  %s %4.1f%%", grade, 100*float64(won)/float64(count*games))
		}
		fmt.Println()
	}
	return nil
}

func findDeals(count int, o solitaire.Options, grade rules.Grade) (deals []rules.Deal, err error) {
	random := rules.Random(1)
	for range count {
		dealer := solver.NewDealer(rules.Deal(1+random.Below(int(rules.MaxDeal))), o, grade)
		deal, found := dealer.Step()
		for !found && !dealer.Exhausted() {
			deal, found = dealer.Step()
		}
		if !found {
			return nil, fmt.Errorf("no %s deal was found", grade)
		}
		deals = append(deals, deal)
	}
	return deals, nil
}

// dailies grades the daily deals from the start of 2027.
func dailies(days int) {
	counts := map[rules.Grade]int{}
	for n := range days {
		year, month, day := time.Date(2027, time.January, 1+n, 0, 0, 0, 0, time.UTC).Date()
		dealer := solver.NewDailyDealer(year, int(month), day)
		grade, known := dealer.Grade()
		for !known {
			grade, known = dealer.Grade()
		}
		counts[grade]++
	}
	fmt.Printf("%d easy, %d medium, %d hard\n", counts[rules.Easy], counts[rules.Medium], counts[rules.Hard])
}
