package main

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
)

const (
	// mostNodes keeps a puzzle small enough for the game to search whole, in a blink.
	mostNodes = 4000
	// winTurns is the longest win. In a longer one, the defender would play a tile drawn on the way.
	winTurns = 2
	// failed is the score of a trap that is not free, and of a win that does not come.
	failed = -100
)

// node is a position in a puzzle's tree.
type node struct {
	move     flaming.Move // that led here
	mine     bool         // the player chooses next
	won      bool
	ended    int // turns
	placed   int // by the player
	held     int // by the player
	taken    int // by the player, in the first turn
	cursed   int // taken by the previous player, in the first turn
	reply    int // taken by the next player, in the second
	score    int // with best play on both sides; the player wants it high
	children []*node
}

// grower builds the tree of one kind of puzzle.
type grower struct {
	kind   rules.GoalKind
	player rules.Seat
	nodes  int
	// blind is set once a tile that may yet be played is drawn from a pile that had others in it.
	blind bool
}

// grow gives the tree and its size, or nil if it is too large or depends on a pile's order.
func grow(p position, kind rules.GoalKind) (*node, int) {
	g := grower{kind: kind, player: p.state.Turn()}
	root := &node{held: p.view().Count(g.player)}
	if !g.expand(root, p.state) {
		return nil, 0
	}
	return root, g.nodes
}

func (g *grower) expand(n *node, state flaming.State) bool {
	n.mine = state.Actor() == g.player
	if g.stops(n, state) {
		return true
	}
	for _, move := range state.Moves() {
		child, next := g.follow(n, state, move)
		g.nodes++
		if g.nodes > mostNodes || g.blind || !g.expand(child, next) {
			return false
		}
		n.children = append(n.children, child)
	}
	return true
}

func (g *grower) stops(n *node, state flaming.State) bool {
	if state.Winner() != rules.NoSeat {
		return true
	}
	if state.IsFalling() && !n.mine { // the game shows a defender's falls even when all is lost
		return false
	}
	switch g.kind {
	case rules.GoalWin:
		return n.placed+n.held > winTurns
	case rules.GoalTrap:
		return n.taken > 0 || n.ended > 1
	default:
		return n.ended > 0
	}
}

func (g *grower) follow(n *node, state flaming.State, move flaming.Move) (*node, flaming.State) {
	next, events := apply(state, move)
	child := *n
	child.move, child.children, child.won = move, nil, next.Winner() == g.player
	if move.Fall == 0 && n.mine {
		child.placed++
		child.held--
	}
	drew := false
	for _, e := range events {
		tiles := len(e.Taken)
		if e.Seat == g.player {
			child.held += tiles
		}
		switch {
		case e.Kind == flaming.Drew:
			drew = drew || e.Seat == next.Turn()
		case e.Kind == flaming.Passed || e.Kind == flaming.Won:
			child.ended++
		case n.ended == 0 && e.Seat == g.player:
			child.taken += tiles
		case n.ended == 0:
			child.cursed += tiles
		case n.ended == 1 && e.Seat == state.Turn():
			child.reply += tiles
		}
	}
	if drew && !g.stops(&child, next) {
		view := next.View(rules.NoSeat)
		g.blind = g.blind || len(view.Pile(next.Turn())) > 0
	}
	return &child, next
}

// rate sets every score in a tree.
func (n *node) rate(kind rules.GoalKind) {
	n.score = n.standing(kind)
	for i, child := range n.children {
		child.rate(kind)
		if i == 0 || (child.score > n.score) == n.mine {
			n.score = child.score
		}
	}
}

// standing is the score if play stopped here.
func (n *node) standing(kind rules.GoalKind) int {
	switch {
	case kind == rules.GoalEscape:
		return -n.taken
	case kind == rules.GoalDemolish:
		return n.taken
	case kind == rules.GoalCurse:
		return n.cursed
	case kind == rules.GoalTrap && n.taken == 0:
		return n.reply
	case kind == rules.GoalWin && n.won:
		return -n.placed
	default:
		return failed
	}
}
