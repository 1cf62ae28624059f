package challenge

import (
	"math/bits"

	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// Count is what the goal counts in a position: the score, the cards of the rank that have gone,
// or for a win the cards still to be cleared.
func Count(now solitaire.State, goal rules.Goal) int {
	switch goal.Kind {
	case rules.GoalScore:
		return now.Score()
	case rules.GoalCards:
		deck, left, _ := now.Cards()
		return (ofRank(goal.Rank) &^ cardsAt(&deck, left)).count()
	default:
		return bits.OnesCount64(toClear(now))
	}
}

// Judge says how a try stands after so many moves. It does not search, so a try that is Open may be past saving.
func Judge(now solitaire.State, goal rules.Goal, played int) rules.Verdict {
	switch left := movesLeft(goal, played); {
	case left >= 0 && Reached(now, goal):
		return rules.Met
	case left <= 0 || now.Status() == solitaire.Won || solver.Stuck(now):
		return rules.Missed
	default:
		return rules.Open
	}
}

// Reached reports whether a position meets a goal, however many moves it took.
func Reached(now solitaire.State, goal rules.Goal) bool {
	if goal.Kind == rules.GoalWin {
		return toClear(now) == 0
	}
	return Count(now, goal) >= goal.Count
}

const (
	// plenty is more moves than any line needs.
	plenty = 10_000
	// never is the distance of a goal that cannot be met.
	never = 2 * plenty
)

func movesLeft(goal rules.Goal, played int) int {
	if goal.Moves == 0 {
		return plenty
	}
	return min(goal.Moves-played, plenty)
}

// toClear is the places that stand between a position and a win.
func toClear(now solitaire.State) uint64 {
	_, left, _ := now.Cards()
	if now.Goal() == solitaire.Relaxed {
		return left & now.Layout().Pyramid
	}
	return left
}

// ofRank is the four cards of a goal's rank, or none if it names no rank.
func ofRank(letter string) set {
	if rank := solitaire.RankOf(letter); rank != 0 {
		return four(rank)
	}
	return 0
}
