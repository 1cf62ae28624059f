package match

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/puzzle"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/challenge"
)

// Goals is what a try needs of a game that is played for a goal. Each call of a search does a little of the work.
type Goals interface {
	// Judge is the search for how the game stands.
	Judge(goal rules.Goal) func() (Finding, bool)
	// Clue is the search for the next move of a solution. It is given one from the start, as a record writes it.
	Clue(goal rules.Goal, solution []string) func() (Clue, bool)
}

// Finding is how a try at a goal stands. For the count, see puzzle.Finding and challenge.Count.
type Finding struct {
	Verdict rules.Verdict
	Count   int
	// Reply is the best move of the seat that is to move, for as long as a tile puzzle has one to show.
	Reply Move
}

// Clue is the next move of a solution, once the game is taken back to so many moves.
type Clue struct {
	Keep int
	Move Move
	// Proved is false if moves are taken back only because the search gave up on them.
	Proved bool
}

func (c Cards) Judge(goal rules.Goal) func() (Finding, bool) {
	finding := Finding{Verdict: challenge.Judge(c.Now(), goal, len(c.Played())), Count: challenge.Count(c.Now(), goal)}
	return func() (Finding, bool) { return finding, true }
}

// Challenge is the search for a way to a goal from the moves played.
func (c Cards) Challenge(goal rules.Goal, solution []string) *challenge.Search {
	line := make([]solitaire.Move, len(solution))
	for i, written := range solution {
		line[i], _ = solitaire.ParseMove(written) // the levels' tests replay each solution
	}
	return challenge.NewSearch(c.After(0), goal, c.Played(), line)
}

func (c Cards) Clue(goal rules.Goal, solution []string) func() (Clue, bool) {
	search := c.Challenge(goal, solution)
	return func() (Clue, bool) {
		found, done := search.Step()
		if !done {
			return Clue{}, false
		}
		return Clue{Keep: found.Keep, Move: found.Line[0], Proved: found.Proved}, true
	}
}

func (t Tiles) Judge(goal rules.Goal) func() (Finding, bool) {
	return t.judgeAfter(t.Played(), goal)
}

func (t Tiles) judgeAfter(moves []flaming.Move, goal rules.Goal) func() (Finding, bool) {
	search := puzzle.NewSearch(t.After(0), goal, moves)
	return func() (Finding, bool) {
		found, done := search.Step()
		finding := Finding{Verdict: found.Verdict, Count: found.Count}
		if found.HasMove {
			finding.Reply = found.Move
		}
		return finding, done
	}
}

// Clue goes back to the player's last choice from which the goal is in reach. The start is always such a one.
func (t Tiles) Clue(goal rules.Goal, _ []string) func() (Clue, bool) {
	moves, player := t.Played(), t.ActorAt(0)
	judge := t.judgeAfter(moves, goal)
	return func() (Clue, bool) {
		finding, done := judge()
		if !done {
			return Clue{}, false
		}
		if len(moves) == 0 || finding.Verdict == rules.Open && t.ActorAt(len(moves)) == player {
			return Clue{Keep: len(moves), Move: finding.Reply, Proved: true}, true
		}
		moves = moves[:len(moves)-1]
		judge = t.judgeAfter(moves, goal)
		return Clue{}, false
	}
}
