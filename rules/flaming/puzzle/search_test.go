package puzzle

import (
	"strings"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// These cases show each way that a try can stand. Package journey holds the search equal to a plain one on every puzzle.
func TestFindings(t *testing.T) {
	const (
		// A blue 60 collapses at 1,1, and brings the Curse if it then falls right.
		twins = `{"board":{"0,0":"y100","0,2":"g120","0,4":"g60","1,3":"y60"},"hands":[["b60","y6"],["b6"]]}`
		// Only the green 60 leaves the yellow 4 nothing to stand on.
		corner = `{"board":{"0,0":"b100","0,2":"y30","0,4":"b60","1,1":"g100"},"hands":[["b4","g60","r4"],["y4"]]}`
		// Either tile can go first, and leave the other two spots. The coal shares no colour at 1,7.
		fork = `{"board":{"0,0":"b100","0,4":"y120","0,6":"r120","0,8":"g60"},"hands":[["y1","r60"],["b10","y6"]]}`
	)
	curse := rules.Goal{Kind: rules.GoalCurse, Count: 3}
	trap := rules.Goal{Kind: rules.GoalTrap, Count: 2}
	win := rules.Goal{Kind: rules.GoalWin, Count: 2}
	for _, c := range []struct {
		start       string
		goal        rules.Goal
		moves, next string
		want        Finding
	}{
		{twins, rules.Goal{Kind: rules.GoalEscape}, "", "y6@1,1", Finding{}},
		{twins, rules.Goal{Kind: rules.GoalEscape}, "b60@1,1", "", Finding{Verdict: rules.Missed, Count: 2, Best: 2}},
		{twins, curse, "b60@1,1", "right", Finding{Best: 3}},
		{twins, curse, "b60@1,1 y6@1,1 right", "right", Finding{Best: 3}},
		{twins, curse, "b60@1,1 right", "", Finding{Verdict: rules.Met, Count: 3, Best: 3}},
		{twins, curse, "b60@1,1 right b6@0,0", "", Finding{Verdict: rules.Met, Count: 3, Best: 3}},
		{corner, trap, "", "g60@1,3", Finding{Best: 2}},
		{corner, trap, "g60@1,3", "y4@2,2", Finding{Verdict: rules.Met, Count: 2, Best: 2}},
		{corner, trap, "g60@1,3 y4@2,2", "left", Finding{Verdict: rules.Met, Count: 2, Best: 2}},
		{corner, trap, "g60@1,3 y4@2,2 left", "", Finding{Verdict: rules.Met, Count: 2, Best: 2}},
		{corner, trap, "b4@1,3", "y4@2,2", Finding{Verdict: rules.Missed}},
		{corner, trap, "r4@1,3", "", Finding{Verdict: rules.Missed, Best: -1}},
		{fork, win, "", "y1@1,5", Finding{Best: 2}},
		{fork, win, "y1@1,5 b10@0,2 r60@1,7", "", Finding{Verdict: rules.Met, Count: 2, Best: 2}},
		{fork, win, "r60@1,7", "y6@1,5", Finding{Count: 1, Best: 2}},
		{fork, win, "y1@1,7", "", Finding{Verdict: rules.Missed, Count: 1, Best: -1}},
	} {
		game, err := flaming.Open(rules.Record{Format: rules.Format, Game: rules.Flaming, Start: []byte(c.start)})
		if err != nil {
			t.Fatal(err)
		}
		for _, move := range parseMoves(t, c.next) {
			c.want.Move, c.want.HasMove = move, true
		}
		search := NewSearch(game.Now(), c.goal, parseMoves(t, c.moves))
		got, done := search.Step()
		for !done {
			got, done = search.Step()
		}
		if got != c.want {
			t.Errorf("%s after %q: got %+v, want %+v", c.goal.Kind, c.moves, got, c.want)
		}
	}
}

func parseMoves(t *testing.T, texts string) (moves []flaming.Move) {
	t.Helper()
	for text := range strings.FieldsSeq(texts) {
		move, err := flaming.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		moves = append(moves, move)
	}
	return moves
}
