package puzzle

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// task is a goal, and the seat that must meet it.
type task struct {
	rules.Goal
	player rules.Seat
}

// try is a position, with all that a goal may count on the way to it.
type try struct {
	state  flaming.State
	ended  int // turns, of any seat
	placed int // by the player
	held   int // by the player, in hand and pile
	taken  int // by the player; in a trap, only in their own turn
	toll   int // taken by the other seats
	sprung int // taken by the next player in the turn after a trap
}

func firstTry(start flaming.State) try {
	view := start.View(rules.NoSeat)
	return try{state: start, held: view.Count(start.Turn())}
}

// unreachable is the Best of a trap that is not free, and of a win that does not come in time.
const unreachable = -1

// after makes a move, and reports whether it was legal.
func (k task) after(t try, move flaming.Move) (try, bool) {
	turn := t.state.Turn()
	state, events, err := t.state.Apply(move)
	if err != nil {
		return t, false
	}
	t.state = state
	if move.Fall == 0 && turn == k.player {
		t.placed++
		t.held--
	}
	springing := k.springing(&t)
	for i := range events {
		e := &events[i]
		tiles := len(e.Taken)
		switch {
		case e.Kind == flaming.Passed || e.Kind == flaming.Won:
			t.ended++
		case springing && e.Seat == turn:
			t.sprung += tiles
		case e.Seat != k.player:
			t.toll += tiles
		case !springing:
			t.taken += tiles
			t.held += tiles
		}
	}
	return t, true
}

// springing is true of a trap whose free turn has ended.
func (k task) springing(t *try) bool { return k.Kind == rules.GoalTrap && t.ended > 0 && t.taken == 0 }

// over is true once every turn that the goal looks at has been played.
func (k task) over(t *try) bool {
	switch {
	case t.state.Winner() != rules.NoSeat:
		return true
	case k.Kind == rules.GoalWin:
		return false
	case k.springing(t):
		return t.ended > 1
	default:
		return t.ended > 0
	}
}

// spoilt is true when counting alone shows that a trap or a win has failed.
func (k task) spoilt(t *try) bool {
	return k.Kind == rules.GoalTrap && t.taken > 0 || k.Kind == rules.GoalWin && t.placed+t.held > k.Count
}

func (k task) defenderFalls(t *try) bool {
	return t.state.Actor() != k.player && t.state.IsFalling()
}

// settled is true where a search can stop.
func (k task) settled(t *try) bool { return k.over(t) || k.spoilt(t) && !k.defenderFalls(t) }

// count is what the goal counts so far.
func (k task) count(t *try) int {
	switch k.Kind {
	case rules.GoalCurse:
		return t.toll
	case rules.GoalTrap:
		return t.sprung
	case rules.GoalWin:
		return t.placed
	default:
		return t.taken
	}
}

// result is the count of a settled try.
func (k task) result(t *try) int {
	if k.spoilt(t) || k.Kind == rules.GoalWin && t.state.Winner() != k.player {
		return unreachable
	}
	return k.count(t)
}

// better reports whether the player would rather have one result than another.
func (k task) better(result, other int) bool {
	fewerIsBetter := k.Kind == rules.GoalEscape || k.Kind == rules.GoalWin
	if fewerIsBetter && result != unreachable && other != unreachable {
		return result < other
	}
	return result > other
}
