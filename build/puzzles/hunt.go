package main

import (
	"iter"
	"slices"

	"pyramids/internal/journey"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

const (
	// firstClimbDeal is past every deal that the dailies use.
	firstClimbDeal = 2_000_001
	fewestSpots    = 2
	fewestMoves    = 8
	longestLine    = 6
	// turnsApart keeps one game's puzzles from looking alike.
	turnsApart = 4
)

// hunt is a search of the Climb's deals for one kind of puzzle.
type hunt struct {
	kind    rules.GoalKind
	hard    bool
	deals   int
	redeals int // of each board, or none to keep the game's own hands
}

// catch is a puzzle that the Climb may use.
type catch struct {
	level journey.Level
	hard  bool
	ease  float64
}

func (h hunt) in(deal rules.Deal) (found []catch) {
	from := 0
	for p := range positions(deal) {
		if p.turn < from || !h.suits(p) {
			continue
		}
		for q := range h.hands(p) {
			if c, ok := h.try(q); ok {
				found, from = append(found, c), p.turn+turnsApart
				break
			}
		}
	}
	return found
}

// suits looks at the board alone.
func (h hunt) suits(p position) bool {
	const mostEasy, mostHard = 12, 22
	size, spots := p.size(), len(p.view().Board().Spots())
	switch {
	case !h.hard:
		return spots >= fewestSpots && size <= mostEasy
	case h.kind == rules.GoalWin:
		return spots*winTurns >= fewestMoves && size <= mostHard
	default:
		return spots >= fewestSpots && size >= fewestTiles && size <= mostHard
	}
}

func (h hunt) hands(p position) iter.Seq[position] {
	if h.redeals == 0 {
		return slices.Values([]position{p})
	}
	return redeals(p, h.kind, h.redeals)
}

func (h hunt) try(p position) (catch, bool) {
	if len(p.state.Moves()) < fewestMoves || h.kind == rules.GoalWin && !winMayBeHidden(p.state) {
		return catch{}, false
	}
	c, ok := examine(p, h.kind, h.hard)
	if !ok {
		return catch{}, false
	}
	l := c.level()
	return catch{l, c.hard, c.ease()}, len(l.Solution) <= longestLine
}

// winMayBeHidden reports whether some free placement seems to win, while the first does not, nor any that leaves the most footholds.
func winMayBeHidden(state flaming.State) bool {
	mostSpots, winnersSpots := -1, -1
	for next := range afterFree(state) {
		spots := footholds(next, state.Turn())
		if spots > 0 && seemsToWin(next, state.Turn()) {
			if mostSpots < 0 {
				return false
			}
			winnersSpots = max(winnersSpots, spots)
		}
		mostSpots = max(mostSpots, spots)
	}
	return winnersSpots >= 0 && winnersSpots < mostSpots
}

// footholds is how many spots a player's last tile would stand on, safely or not.
func footholds(state flaming.State, player rules.Seat) (count int) {
	view := state.View(player)
	for _, spot := range view.Board().Spots() {
		if stands(view.Board(), flaming.Move{Tile: view.Hand(player)[0], Cell: spot}) {
			count++
		}
	}
	return count
}
