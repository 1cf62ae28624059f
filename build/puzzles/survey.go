package main

import (
	"fmt"
	"strings"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// survey prints candidates, to choose the journey's from.
func survey(first, last rules.Deal, kinds []rules.GoalKind, hard bool) {
	for deal := first; deal <= last; deal++ {
		for p := range positions(deal) {
			for _, kind := range kinds {
				c, ok := examine(p, kind, hard)
				if ok {
					fmt.Println(c.sheet())
				}
			}
		}
	}
}

func (c candidate) summary() string {
	return fmt.Sprintf("deal=%d turn=%d kind=%s count=%d players=%d tiles=%d moves=%d keys=%d odds=%.3f hard=%t nodes=%d",
		c.deal, c.turn, c.goal.Kind, c.goal.Count, c.view().Options().Players, c.size(), len(c.root.children), c.keys, c.odds, c.hard, c.nodes)
}

// sheet is the board, the hands, each placement's immediate and best scores, and what happens in the solution.
func (c candidate) sheet() string {
	level := c.level()
	state := must(flaming.Open(level.Record)).Now()
	view := state.View(0)
	lines := append([]string{c.summary()}, drawing(view.Board())...)
	var hands, scores, story []string
	for seat := range rules.Seat(view.Options().Players) {
		own := state.View(seat)
		hands = append(hands, fmt.Sprintf("%v+%d", own.Hand(seat), len(own.Pile(seat))))
	}
	for i, move := range state.Moves() {
		child := c.root.children[i]
		if child.score != failed {
			scores = append(scores, fmt.Sprintf("%v:%d/%d", move, immediate(c.position, c.goal.Kind, child), child.score))
		}
	}
	for _, move := range level.Solution {
		var events []flaming.Event
		state, events = apply(state, must(flaming.ParseMove(move)))
		story = append(story, move+tell(events))
	}
	for _, parts := range [][]string{hands, scores, story} {
		lines = append(lines, strings.Join(parts, " "))
	}
	return strings.Join(lines, "\n") + "\n"
}

func drawing(board *flaming.Board) (rows []string) {
	const halfTile, margin = 3, 2
	row := -1
	for p := range board.All {
		if p.Cell.Row != row {
			row, rows = p.Cell.Row, append(rows, "")
		}
		last := &rows[len(rows)-1]
		*last = fmt.Sprintf("%-*s%v", halfTile*(p.Cell.X+margin), *last, p.Tile)
	}
	return rows
}

var mayhemNames = map[flaming.EventKind]string{
	flaming.Collapsed: "collapse", flaming.Burnt: "fire", flaming.Exploded: "explosion", flaming.Cursed: "curse",
}

func tell(events []flaming.Event) (story string) {
	for _, e := range events {
		if name := mayhemNames[e.Kind]; name != "" {
			story += fmt.Sprintf("(%s:%v:%d)", name, e.Subject.Tile, len(e.Taken))
		}
		if e.Kind == flaming.Fell && e.Footing == flaming.Overhangs {
			story += fmt.Sprintf("(overhang:%v)", e.Subject.Tile)
		}
	}
	return story
}
