package journey_test

import (
	"math"
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// This file is the plain search. It knows the rules, and nothing of the generator or of the game's own search.

// lost is the worth of a trap that is not free, and of a win that does not come in time.
const lost = math.MinInt32

// tileTree is a position of a puzzle with all that can follow it. The player is always seat 0.
type tileTree struct {
	goal   rules.Goal
	state  flaming.State
	move   flaming.Move    // that led here
	events []flaming.Event // that it caused
	turns  int             // that have ended
	placed int             // by the player
	took   [3][3]int       // by turn, the third and later as one, and by seat
	next   []*tileTree
	worth  int // to the player, with best play on both sides
}

func startOf(t testing.TB, record rules.Record) flaming.State {
	t.Helper()
	game, err := flaming.Open(record)
	if err != nil {
		t.Fatal(err)
	}
	return game.Now()
}

func growTiles(start flaming.State, goal rules.Goal) *tileTree {
	root := &tileTree{goal: goal, state: start}
	root.grow()
	return root
}

func (n *tileTree) grow() {
	if n.finished() || n.hopeless() && !n.defenderFalls() {
		n.worth = n.worthNow()
		return
	}
	var worths []int
	for _, move := range n.state.Moves() {
		child := n.play(move)
		child.grow()
		n.next, worths = append(n.next, child), append(worths, child.worth)
	}
	n.worth = slices.Min(worths)
	if n.playerMoves() {
		n.worth = slices.Max(worths)
	}
}

func (n *tileTree) play(move flaming.Move) *tileTree {
	state, events, err := n.state.Apply(move)
	if err != nil {
		panic(err)
	}
	child := &tileTree{goal: n.goal, state: state, move: move, events: events, turns: n.turns, placed: n.placed, took: n.took}
	for _, e := range events {
		child.took[min(n.turns, 2)][e.Seat] += len(e.Taken)
		if e.Kind == flaming.Played && e.Seat == 0 {
			child.placed++
		}
	}
	if !child.falling() {
		child.turns++
	}
	return child
}

func (n *tileTree) view() *flaming.View { return new(n.state.View(0)) }
func (n *tileTree) playerMoves() bool   { return n.state.Actor() == 0 }
func (n *tileTree) defenderFalls() bool { return !n.playerMoves() && n.falling() }
func (n *tileTree) free() bool          { return n.took[0][0] == 0 }

func (n *tileTree) falling() bool {
	_, falling := n.state.Falling()
	return falling
}

func (n *tileTree) finished() bool {
	switch {
	case n.state.Winner() != rules.NoSeat:
		return true
	case n.goal.Kind == rules.GoalWin:
		return false
	case n.goal.Kind == rules.GoalTrap && n.free():
		return n.turns == 2
	default:
		return n.turns == 1
	}
}

func (n *tileTree) hopeless() bool {
	switch n.goal.Kind {
	case rules.GoalTrap:
		return !n.free()
	case rules.GoalWin: // a turn sheds one tile at most
		return n.view().Count(0) > n.goal.Count-n.placed
	default:
		return false
	}
}

// worthNow is the goal's count, negated where fewer is better.
func (n *tileTree) worthNow() int {
	switch kind := n.goal.Kind; {
	case kind == rules.GoalEscape:
		return -n.took[0][0]
	case kind == rules.GoalDemolish:
		return n.took[0][0]
	case kind == rules.GoalCurse:
		return n.took[0][n.view().Options().Players-1]
	case kind == rules.GoalTrap && n.free():
		return n.took[1][1]
	case kind == rules.GoalWin && n.state.Winner() == 0:
		return -n.placed
	default:
		return lost
	}
}

// wanted is the worth that meets the goal.
func (n *tileTree) wanted() int {
	if n.goal.Kind == rules.GoalEscape || n.goal.Kind == rules.GoalWin {
		return -n.goal.Count
	}
	return n.goal.Count
}

func (n *tileTree) solvable() bool { return n.worth >= n.wanted() }

// decided is true once the goal can be judged without looking ahead for the player.
func (n *tileTree) decided() bool {
	return n.finished() || n.goal.Kind == rules.GoalTrap && n.turns > 0
}

// luck is a random player's chance, against whichever perfect defence suits them most.
func (n *tileTree) luck() (chance float64) {
	switch {
	case !n.solvable():
		return 0
	case n.decided():
		return 1
	}
	for _, child := range n.next {
		if n.playerMoves() {
			chance += child.luck() / float64(len(n.next))
		} else {
			chance = max(chance, child.luck())
		}
	}
	return chance
}

// after is the position that a move leads to, or nil.
func (n *tileTree) after(move string) *tileTree {
	i := slices.IndexFunc(n.next, func(child *tileTree) bool { return child.move.String() == move })
	if i < 0 {
		return nil
	}
	return n.next[i]
}

// anywhere reports whether a test holds at some position.
func (n *tileTree) anywhere(test func(*tileTree) bool) bool {
	return test(n) || slices.ContainsFunc(n.next, func(child *tileTree) bool { return child.anywhere(test) })
}

// needs reports whether such an event happens in every line of best play.
func (n *tileTree) needs(such func(flaming.Event) bool) bool {
	if slices.ContainsFunc(n.events, such) {
		return true
	}
	avoids := func(child *tileTree) bool { return child.worth == n.worth && !child.needs(such) }
	return len(n.next) > 0 && !slices.ContainsFunc(n.next, avoids)
}
