package main

import (
	"iter"
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

// promising spares the search where a glance makes a puzzle unlikely, or a hard one if that is wanted.
func promising(p position, kind rules.GoalKind, hard bool) bool {
	view := p.view()
	held := view.Count(view.Seat)
	switch {
	case p.size() > mostTiles:
		return false
	case kind == rules.GoalWin:
		return view.Options().Players == 2 && held <= winTurns && (held == 1 || mayWin(p.state))
	case held == 1: // a move might win the game
		return false
	case kind == rules.GoalTrap:
		return mayTrap(p.state, hard)
	case kind == rules.GoalEscape && hard:
		return !hasFreeMove(p.state) && thriftFails(p)
	case kind == rules.GoalCurse && hard: // or else every placement would look alike
		return slices.ContainsFunc(view.Moves(), func(m flaming.Move) bool { return curses(view.Board(), m) })
	default:
		return true
	}
}

func stands(board *flaming.Board, move flaming.Move) bool {
	return board.Footing(flaming.Placed{Tile: move.Tile, Cell: move.Cell}).Stands()
}

func curses(board *flaming.Board, move flaming.Move) bool {
	left, right := board.At(move.Cell.Below(flaming.Left)), board.At(move.Cell.Below(flaming.Right))
	return left.Weight() == move.Tile.Weight() && right.Weight() == move.Tile.Weight()
}

// takes is how many tiles a move puts under the actor's pile at once.
func takes(state flaming.State, move flaming.Move) (next flaming.State, tiles int) {
	next, events := apply(state, move)
	return next, flaming.TakenBy(state.Actor(), events)
}

// afterFree yields the position after each placement that takes nothing.
func afterFree(state flaming.State) iter.Seq[flaming.State] {
	return func(yield func(flaming.State) bool) {
		view := state.View(state.Actor())
		for _, move := range view.Moves() {
			if !stands(view.Board(), move) {
				continue
			}
			next, tiles := takes(state, move)
			if tiles == 0 && !yield(next) {
				return
			}
		}
	}
}

func hasFreeMove(state flaming.State) bool {
	for range afterFree(state) {
		return true
	}
	return false
}

// thriftFails reports whether some placement costs less in the end than all those that take the fewest at once.
func thriftFails(p position) bool {
	view := p.view()
	fewest, itsCost, leastCost := flaming.TileCount, flaming.TileCount, flaming.TileCount
	for _, move := range view.Moves() {
		_, tiles := takes(p.state, move)
		cost := bot.LeastCost(*view, move).Tiles
		leastCost = min(leastCost, cost)
		if tiles < fewest || tiles == fewest && cost < itsCost {
			fewest, itsCost = tiles, cost
		}
	}
	return leastCost < itsCost
}

// mayTrap looks for a free placement that leaves no free answer. A hard trap needs two, of which one looks better.
func mayTrap(state flaming.State, hard bool) bool {
	looks := map[int]bool{}
	for next := range afterFree(state) {
		if next.IsFalling() || hasFreeMove(next) {
			continue
		}
		least := flaming.TileCount
		for _, answer := range next.Moves() {
			_, tiles := takes(next, answer)
			least = min(least, tiles)
		}
		looks[least] = true
	}
	return len(looks) > 1 || len(looks) == 1 && !hard
}

// mayWin looks for a free placement that seems to win.
func mayWin(state flaming.State) bool {
	for next := range afterFree(state) {
		if seemsToWin(next, state.Turn()) {
			return true
		}
	}
	return false
}

// seemsToWin reports whether the player's last tile has a free placement after every answer, if its tiles all fall to the left.
func seemsToWin(state flaming.State, player rules.Seat) bool {
	refutes := func(answer flaming.Move) bool {
		last, _ := apply(state, answer)
		for last.IsFalling() {
			last, _ = apply(last, flaming.Move{Fall: flaming.Left})
		}
		return last.Turn() == player && !hasFreeMove(last)
	}
	return !slices.ContainsFunc(state.Moves(), refutes)
}
