package main

import "pyramids/rules"

// deepest is how many moves the best simulated solver looks ahead. A fall is a move.
const deepest = 6

// ease is how often a puzzle is solved by a panel of solvers, one of each depth from 0, which is the random player.
func (c candidate) ease() (share float64) {
	for depth := range deepest + 1 {
		share += c.root.odds(c.goal.Kind, c.root.score, depth)
	}
	return share / (deepest + 1)
}

// odds is the chance that a solver reaches a score, against the kindest of the perfect defences.
func (n *node) odds(kind rules.GoalKind, score, depth int) (chance float64) {
	switch {
	case n.score < score:
		return 0
	case len(n.children) == 0:
		return 1
	case !n.mine:
		for _, child := range n.children {
			chance = max(chance, child.odds(kind, score, depth))
		}
		return chance
	}
	choices := n.favourites(kind, depth)
	for _, child := range choices {
		chance += child.odds(kind, score, depth) / float64(len(choices))
	}
	return chance
}

// favourites is the moves that look best to a solver, who picks evenly among them.
func (n *node) favourites(kind rules.GoalKind, depth int) (choices []*node) {
	if depth == 0 {
		return n.children
	}
	best := failed
	for _, child := range n.children {
		switch look := child.outlook(kind, depth-1); {
		case look > best:
			best, choices = look, []*node{child}
		case look == best:
			choices = append(choices, child)
		}
	}
	return choices
}

// outlook is the score as it seems from looking some moves ahead.
func (n *node) outlook(kind rules.GoalKind, depth int) int {
	switch {
	case len(n.children) == 0:
		return n.score
	case depth == 0 && kind == rules.GoalWin:
		return -n.placed - n.held
	case depth == 0:
		return n.standing(kind)
	}
	best := n.children[0].outlook(kind, depth-1)
	for _, child := range n.children[1:] {
		if look := child.outlook(kind, depth-1); (look > best) == n.mine {
			best = look
		}
	}
	return best
}
