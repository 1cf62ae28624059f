package main

import (
	"fmt"
	"slices"

	"pyramids/internal/journey"
	"pyramids/rules"
)

const (
	weeks = 53
	// firstDailyDeal is past every deal that the journey uses.
	firstDailyDeal = 1_000_001
	fewestTiles    = 7
	mostFalls      = 4
	// winOdds is all that is asked of a win, as hard ones are too rare to fill a year.
	winOdds = 1.0 / 6
)

// week is the kind for each day, from Thursday, which 1 January 1970 was.
var week = []rules.GoalKind{
	rules.GoalEscape, rules.GoalCurse, rules.GoalDemolish, rules.GoalWin, rules.GoalEscape, rules.GoalDemolish, rules.GoalTrap,
}

// rarestFirst is the order in which the kinds may claim a game, as each game gives one puzzle at most.
var rarestFirst = []rules.GoalKind{rules.GoalTrap, rules.GoalWin, rules.GoalEscape, rules.GoalCurse, rules.GoalDemolish}

// dailyLine is a level without the id, which comes from the date.
type dailyLine struct {
	Record   rules.Record `json:"record"`
	Goal     rules.Goal   `json:"goal"`
	Solution []string     `json:"solution"`
}

func dailyLines() []byte {
	lines := make([][]byte, weeks*len(week))
	free := map[rules.GoalKind][]int{}
	for day := range lines {
		kind := week[day%len(week)]
		free[kind] = append(free[kind], day)
	}
	deal := rules.Deal(firstDailyDeal)
	for filled := 0; filled < len(lines); deal++ {
		game := slices.Collect(positions(deal))
		for _, kind := range rarestFirst {
			if len(free[kind]) == 0 {
				continue
			}
			l, found := dailyIn(game, kind)
			if found {
				lines[free[kind][0]] = append(rules.Encode(dailyLine{l.Record, l.Goal, l.Solution}), '\n')
				free[kind] = free[kind][1:]
				filled++
				break
			}
		}
	}
	fmt.Printf("%d daily puzzles from %d games\n", len(lines), deal-firstDailyDeal)
	return slices.Concat(lines...)
}

// dailyIn is a game's first puzzle of a kind that has one key, and few enough falls to work out.
// It looks from the middle of the game, as openings are much alike.
func dailyIn(game []position, kind rules.GoalKind) (journey.Level, bool) {
	middle := len(game) / 2
	for _, p := range slices.Concat(game[middle:], game[:middle]) {
		c, ok := examine(p, kind, kind != rules.GoalWin)
		if !ok || c.keys > 1 || c.size() < fewestTiles || c.odds > winOdds+rounding {
			continue
		}
		l := c.level()
		if len(l.Solution) <= 1+mostFalls {
			return l, true
		}
	}
	return journey.Level{}, false
}
