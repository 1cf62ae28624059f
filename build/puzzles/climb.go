package main

import (
	"fmt"
	"slices"

	"pyramids/internal/climb"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// bandSize is the most puzzles that a band takes.
const bandSize = 220

// hunts has the rarest kinds first, as a board is used once.
var hunts = []hunt{
	{kind: rules.GoalWin, hard: true, deals: 2000, redeals: 30},
	{kind: rules.GoalTrap, hard: true, deals: 1800, redeals: 6},
	{kind: rules.GoalCurse, hard: true, deals: 1400, redeals: 6},
	{kind: rules.GoalEscape, hard: true, deals: 2500, redeals: 3},
	{kind: rules.GoalDemolish, hard: true, deals: 1100},
	{kind: rules.GoalTrap, deals: 300},
	{kind: rules.GoalCurse, deals: 1500},
	{kind: rules.GoalEscape, deals: 600},
	{kind: rules.GoalDemolish, deals: 500},
}

// leastEase is where each band ends and the next begins.
var leastEase = [climb.Bands + 1]float64{1: 0.85, 0.74, 0.68, 0.59, 0.54, 0.47, 0.41, 0}

func climbLines() []byte {
	var catches []catch
	for _, h := range hunts {
		for deal := range rules.Deal(h.deals) {
			catches = append(catches, h.in(firstClimbDeal+deal)...)
		}
	}
	return poolOf(catches)
}

// band is where a catch belongs, if anywhere.
func (c catch) band() (climb.Band, bool) {
	band := climb.Band(1)
	for c.ease < leastEase[band] {
		band++
	}
	twoTurns := c.level.Goal.Kind == rules.GoalTrap || c.level.Goal.Kind == rules.GoalWin
	return band, (c.hard || band < climb.FirstHardBand) && (twoTurns || band < climb.Bands)
}

func poolOf(catches []catch) (lines []byte) {
	var bands [climb.Bands + 1][]catch
	used := map[flaming.Board]bool{}
	for _, c := range catches {
		view := must(flaming.Open(c.level.Record)).Now().View(0)
		if band, ok := c.band(); ok && !used[*view.Board()] {
			used[*view.Board()] = true
			bands[band] = append(bands[band], c)
		}
	}
	for band := climb.Band(1); band <= climb.Bands; band++ {
		counts := map[rules.GoalKind]int{}
		for _, c := range mixed(bands[band]) {
			counts[c.level.Goal.Kind]++
			lines = append(lines, must(climb.Line(c.level, band))...)
		}
		fmt.Println("band", band, counts)
	}
	return lines
}

// mixed fills a band from each kind in turn.
func mixed(catches []catch) (chosen []catch) {
	for len(catches) > 0 && len(chosen) < bandSize {
		for _, kind := range kinds {
			if i := slices.IndexFunc(catches, func(c catch) bool { return c.level.Goal.Kind == kind }); i >= 0 {
				chosen = append(chosen, catches[i])
				catches = slices.Delete(catches, i, i+1)
			}
		}
	}
	return chosen[:min(len(chosen), bandSize)]
}
