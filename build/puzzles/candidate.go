package main

import (
	"slices"

	"pyramids/internal/journey"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/puzzle"
)

const (
	easyOdds = 1.0 / 3
	hardOdds = 1.0 / 10
	rounding = 1e-9
	// mostTiles is the largest board that is still easy to take in.
	mostTiles = 25
)

var kinds = []rules.GoalKind{rules.GoalEscape, rules.GoalDemolish, rules.GoalCurse, rules.GoalTrap, rules.GoalWin}

// candidate is a position that makes a fair puzzle.
type candidate struct {
	position
	goal  rules.Goal
	odds  float64 // of a random player
	hard  bool    // it is fit for the third stretch and after
	keys  int     // placements that solve it
	root  *node
	nodes int
}

// examine reports whether a position makes a puzzle of a kind, and a hard one if that is wanted.
func examine(p position, kind rules.GoalKind, hard bool) (candidate, bool) {
	if !promising(p, kind, hard) {
		return candidate{}, false
	}
	root, nodes := grow(p, kind)
	if root == nil {
		return candidate{}, false
	}
	root.rate(kind)
	c := candidate{position: p, goal: rules.Goal{Kind: kind, Count: max(root.score, -root.score)}, root: root, nodes: nodes}
	c.odds = root.odds(kind, root.score, 0)
	if root.score == failed || root.score == 0 && kind != rules.GoalEscape || c.odds > easyOdds+rounding {
		return c, false
	}
	freeFails := false
	for _, child := range root.children {
		if child.score == root.score {
			c.keys++
		} else if child.score != failed {
			freeFails = true
		}
	}
	c.hard = c.odds <= hardOdds+rounding && greedFails(p, kind, root)
	return c, (c.hard || !hard) && (freeFails || kind != rules.GoalTrap)
}

// greedFails reports whether every placement with the best immediate result fails.
// In a trap or a win every free placement looks alike, so the first of them must fail as well.
func greedFails(p position, kind rules.GoalKind, root *node) bool {
	best, fails := failed, true
	for _, child := range root.children {
		look := immediate(p, kind, child)
		if look > best {
			best, fails = look, true
		}
		if look == best && child.score == root.score {
			fails = false
		}
	}
	if kind == rules.GoalTrap || kind == rules.GoalWin {
		cheapest := slices.MinFunc(root.children, func(a, b *node) int { return a.taken - b.taken })
		return fails && cheapest.score != root.score
	}
	return fails
}

// immediate is how good a placement looks before any fall is chosen. Free ones are told apart, in a trap, by what
// the next player's cheapest placement takes at once, and in a win by the safe spots that they leave for the last tile.
func immediate(p position, kind rules.GoalKind, n *node) int {
	switch {
	case kind != rules.GoalTrap && kind != rules.GoalWin:
		return n.standing(kind)
	case n.taken > 0:
		return -n.taken
	case n.ended == 0 || len(n.children) == 0:
		return 0
	case kind == rules.GoalTrap:
		return slices.MinFunc(n.children, func(a, b *node) int { return a.reply - b.reply }).reply
	}
	next, _ := apply(p.state, n.move)
	return safeSpots(next, p.state.Turn())
}

// safeSpots is how many safe placements the player who has just moved would have, if the other could pass.
func safeSpots(state flaming.State, player rules.Seat) (count int) {
	view := state.View(player).OnOwnTurn()
	for _, move := range view.Moves() {
		if view.Safe(move) {
			count++
		}
	}
	return count
}

// level writes the puzzle down, with the line that the game itself would show.
func (c candidate) level() journey.Level {
	l := journey.Level{Record: c.record(), Goal: c.goal}
	start := must(flaming.Open(l.Record)).Now()
	var moves []flaming.Move
	for f := find(start, c.goal, nil); f.Verdict != rules.Met; f = find(start, c.goal, moves) {
		if f.Verdict == rules.Missed {
			panic("the game's search and the generator's disagree")
		}
		moves = append(moves, f.Move)
	}
	l.Solution = rules.Strings(moves)
	return l
}

func find(start flaming.State, goal rules.Goal, moves []flaming.Move) puzzle.Finding {
	search := puzzle.NewSearch(start, goal, moves)
	for {
		f, done := search.Step()
		if done {
			return f
		}
	}
}
