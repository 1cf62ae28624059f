package puzzle

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Finding is how a try stands, and how it goes on.
type Finding struct {
	// Verdict is Missed as soon as the goal is out of reach against the best defence.
	Verdict rules.Verdict
	// Count is what the goal counts so far: the tiles that the player took (escape, demolish) or the previous player
	// took (curse), or the player's own placements (win). For a trap it is the next player's cheapest turn once the
	// player's has ended with nothing taken, and otherwise 0.
	Count int
	// Best is the best Count that can still be reached. It is -1 for a trap that can no longer be free,
	// and for a win that cannot come within the goal.
	Best int
	// Move is the best for whoever is the actor: a solution's next move, or the perfect defence. It is always the same.
	Move flaming.Move
	// HasMove is false once nothing is left to show. After a trap's free turn, it stays true through the next player's
	// cheapest turn. In a missed win it stays true for the turn that refutes it, unless the player already holds too
	// many tiles to win in time. It is true in any missed puzzle while a defender must choose a fall.
	HasMove bool
}

// Search works out a Finding a little at a time. It walks every line, so it is for puzzles that are known to be small.
type Search struct {
	task
	now try
	// judged gives the verdict, and shown the move. They differ only while a trap springs.
	judged, shown *walk
}

// advancesAStep keeps a step well under a millisecond.
const advancesAStep = 32

// NewSearch starts on a try: a puzzle's start, with no die, and every seat's moves so far.
// It ignores the moves from the first that is illegal or comes after the puzzle's end.
func NewSearch(start flaming.State, goal rules.Goal, moves []flaming.Move) *Search {
	s := &Search{task: task{goal, start.Turn()}, now: firstTry(start)}
	for _, move := range moves {
		next, legal := s.after(s.now, move)
		if !legal || s.over(&s.now) {
			break
		}
		if s.judged == nil && s.springing(&s.now) {
			s.judged = newWalk(s.task, s.now)
		}
		s.now = next
	}
	s.shown = newWalk(s.task, s.now)
	if s.judged == nil {
		s.judged = s.shown
	}
	return s
}

// Step does a little work, and reports whether the Finding is ready.
func (s *Search) Step() (Finding, bool) {
	for range advancesAStep {
		switch {
		case !s.judged.done():
			s.judged.advance()
		case !s.shown.done():
			s.shown.advance()
		default:
			return s.finding(), true
		}
	}
	return Finding{}, false
}

func (s *Search) finding() Finding {
	now := &s.now
	f := Finding{Count: s.count(now), Best: s.judged.found.result}
	springing := s.springing(now)
	if springing {
		f.Count = f.Best
	}
	switch {
	case s.better(s.Count, f.Best):
		f.Verdict = rules.Missed
	case springing || s.over(now):
		f.Verdict = rules.Met
	}
	f.HasMove = !s.settled(now) && (f.Verdict == rules.Open || springing || now.state.Actor() != s.player)
	if f.HasMove {
		f.Move = s.shown.found.first
	}
	return f
}
