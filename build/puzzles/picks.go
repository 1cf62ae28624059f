package main

import (
	"fmt"
	"log"
	"slices"

	"pyramids/internal/journey"
	"pyramids/rules"
)

// firstHardStretch is where the stricter standard begins.
const firstHardStretch = 3

// pick names a candidate of the survey.
type pick struct {
	deal rules.Deal
	turn int
	kind rules.GoalKind
}

// picks is the journey's tile puzzles, each with its idea.
var picks = [journey.Stretches][journey.BankSize]pick{
	{ // The five goals, each in one move.
		{10, 5, rules.GoalEscape},    // only one tile matches
		{22, 10, rules.GoalDemolish}, // a blowtorch burns all that touches
		{42, 4, rules.GoalCurse},     // three of a weight
		{400, 23, rules.GoalWin},     // a coal, kept away from straw
		{9, 10, rules.GoalEscape},    // fall onto tiles that will hold
		{17, 3, rules.GoalTrap},      // leave nothing to match
	},
	{ // Looking one step ahead.
		{52, 11, rules.GoalEscape},  // the Curse costs its maker nothing
		{71, 3, rules.GoalDemolish}, // the millstone is too heavy
		{41, 3, rules.GoalCurse},    // a fall completes the three
		{2056, 39, rules.GoalWin},   // keep two spots for the last tile
		{55, 6, rules.GoalTrap},     // a fire tile can stand on stone
		{344, 23, rules.GoalWin},    // swap a hard tile for an easy one
	},
	{ // The obvious move is wrong.
		{206, 6, rules.GoalDemolish},  // two collapses beat a fire
		{2596, 12, rules.GoalEscape},  // a fire costs more at once, and less in all
		{759, 59, rules.GoalCurse},    // the same Curse from below
		{5576, 100, rules.GoalEscape}, // feed the coal
		{7196, 6, rules.GoalTrap},     // which side to grow
		{3500, 16, rules.GoalCurse},   // another three lies two rows down
	},
	{ // Fire and explosions.
		{3806, 7, rules.GoalEscape},   // an explosion is the cheap way
		{26, 16, rules.GoalDemolish},  // a blowtorch must fall before it burns
		{442, 38, rules.GoalDemolish}, // drop one coal by another
		{610, 25, rules.GoalTrap},     // lay straw wherever a coal can go
		{1749, 49, rules.GoalEscape},  // only one blowtorch stands to explode
		{4235, 72, rules.GoalWin},     // keep a way home that no fire can close
	},
	{ // Weight, overhangs and the millstone.
		{431, 7, rules.GoalDemolish},  // burn one corner, and the rest leans
		{8605, 23, rules.GoalEscape},  // an overhang stops the slide
		{1763, 102, rules.GoalCurse},  // curse the foundations
		{313, 20, rules.GoalDemolish}, // undermine the millstone
		{1643, 97, rules.GoalTrap},    // bridge two heaps of fuel
		{435, 41, rules.GoalDemolish}, // an overhang carries the fire across
	},
	{ // One thing sets off another.
		{7381, 22, rules.GoalEscape},  // a fire, then the Curse takes the rest
		{120, 16, rules.GoalDemolish}, // two coals meet after a long fall
		{4021, 35, rules.GoalCurse},   // two Curses in a turn
		{4720, 21, rules.GoalTrap},    // the last tile starts an avalanche
		{3487, 29, rules.GoalEscape},  // the largest fire is the cheapest, and an overhang ends it
		{4331, 74, rules.GoalWin},     // a win that outlasts every collapse
	},
}

func journeyLines() (lines []byte) {
	for i, bank := range picks {
		for j, p := range bank {
			stretch := i + 1
			id := journey.ID(fmt.Sprintf("tiles-%d-%d", stretch, j+1))
			c, ok := examine(slices.Collect(positions(p.deal))[p.turn], p.kind, stretch >= firstHardStretch)
			if !ok {
				log.Fatalf("%s is not up to its stretch", id)
			}
			fmt.Println(id, c.summary())
			l := c.level()
			l.ID, l.Stretch = id, stretch
			lines = append(append(lines, rules.Encode(l)...), '\n')
		}
	}
	return lines
}
