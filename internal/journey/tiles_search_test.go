package journey_test

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"pyramids/internal/journey"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/puzzle"
)

// mostSteps keeps every hint quick. A trap that is springing walks its tree twice.
const mostSteps = 500

func searchTiles(start flaming.State, goal rules.Goal, moves []flaming.Move) (f puzzle.Finding, steps int) {
	search := puzzle.NewSearch(start, goal, moves)
	for done := false; !done; steps++ {
		f, done = search.Step()
	}
	return f, steps
}

// plainFinding is what the game's search must say at a position, but for its move. A trap is judged where its turn ended.
func plainFinding(n, judged *tileTree) puzzle.Finding {
	f := puzzle.Finding{Best: max(judged.worth, -judged.worth), Count: max(n.worthNow(), -n.worthNow())}
	if judged.worth == lost {
		f.Best = -1
	}
	springing := n.goal.Kind == rules.GoalTrap && n.free() && n.turns > 0
	switch {
	case n.goal.Kind == rules.GoalWin:
		f.Count = n.placed
	case springing:
		f.Count = f.Best
	case n.goal.Kind == rules.GoalTrap:
		f.Count = 0
	}
	if !judged.solvable() {
		f.Verdict = rules.Missed
	} else if n.decided() {
		f.Verdict = rules.Met
	}
	f.HasMove = len(n.next) > 0 && (n.solvable() || springing || !n.playerMoves())
	return f
}

// compareSearch follows seeded tries, in which any seat makes half of its moves at random.
func compareSearch(t *testing.T, l journey.Level, root *tileTree) {
	t.Helper()
	random, tries := rules.Random(len(l.Record.Start)), 2
	if l.Stretch > 0 {
		tries = 20
	}
	found := map[*tileTree]puzzle.Finding{}
	for range tries {
		var moves []flaming.Move
		for n, judged := root, root; ; {
			got, known := found[n]
			if !known {
				got = checkSearch(t, l, root, moves, n, judged)
				found[n] = got
			}
			if len(n.next) == 0 {
				break
			}
			child := n.next[random.Below(len(n.next))]
			if got.HasMove && random.Below(2) == 0 {
				child = n.after(got.Move.String())
			}
			if !n.decided() {
				judged = child
			}
			n, moves = child, append(moves, child.move)
		}
	}
}

func checkSearch(t *testing.T, l journey.Level, root *tileTree, moves []flaming.Move, n, judged *tileTree) puzzle.Finding {
	t.Helper()
	got, steps := searchTiles(root.state, l.Goal, moves)
	want := plainFinding(n, judged)
	if child := n.after(got.Move.String()); child != nil && child.worth == n.worth && want.HasMove {
		want.Move = got.Move
	}
	if got != want || got.HasMove && want.Move == (flaming.Move{}) || steps > mostSteps {
		t.Fatalf("%s after %v: found %+v in %d steps, want %+v", l.ID, moves, got, steps, want)
	}
	return got
}

// followHints takes every move that the search offers, and gives those that were made before the verdict.
func followHints(start flaming.State, goal rules.Goal) (moves []flaming.Move, verdict rules.Verdict) {
	for {
		f, _ := searchTiles(start, goal, moves)
		if f.Verdict != rules.Open {
			return moves, f.Verdict
		}
		moves = append(moves, f.Move)
	}
}

func TestHintsGiveTheSolutionHoweverThePilesLie(t *testing.T) {
	random := rules.Random(1)
	for _, l := range slices.Concat(tileLevels(), dailyPuzzles()) {
		var start struct {
			Board        json.RawMessage
			Hands, Piles [][]string
		}
		if err := json.Unmarshal(l.Record.Start, &start); err != nil {
			t.Fatal(err)
		}
		for _, pile := range start.Piles {
			rules.Shuffle(&random, pile)
		}
		l.Record.Start = rules.Encode(start)
		moves, verdict := followHints(startOf(t, l.Record), l.Goal)
		if verdict != rules.Met || !slices.Equal(rules.Strings(moves), l.Solution) {
			t.Errorf("%s: hints give %v, and the solution is %v", l.ID, moves, l.Solution)
		}
	}
}

// BenchmarkTileHints times each puzzle's first hint. Every later hint or defence searches a part of the same tree.
func BenchmarkTileHints(b *testing.B) {
	levels := slices.Concat(tileLevels(), dailyPuzzles())
	quickest, allSteps := make([]time.Duration, len(levels)), 0
	for b.Loop() {
		for i, l := range levels {
			start := startOf(b, l.Record)
			began := time.Now()
			_, steps := searchTiles(start, l.Goal, nil)
			took := time.Since(began)
			if quickest[i] == 0 || took < quickest[i] {
				quickest[i] = took
			}
			allSteps += steps
		}
	}
	slices.Sort(quickest)
	b.ReportMetric(quickest[len(levels)/2].Seconds()*1000, "ms/median-puzzle")
	b.ReportMetric(quickest[len(levels)-1].Seconds()*1000, "ms/slowest-puzzle")
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(allSteps), "ms/step")
}
