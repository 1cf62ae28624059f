package challenge

import (
	"slices"
	"strings"
	"testing"

	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// Two kings of this deal are playable at once, and the third card of its stock is another.
const kingsDeal = 13116

func moves(t *testing.T, written string) (line []solitaire.Move) {
	for word := range strings.FieldsSeq(written) {
		move, err := solitaire.ParseMove(word)
		if err != nil {
			t.Fatal(err)
		}
		line = append(line, move)
	}
	return line
}

func last(start solitaire.State, line []solitaire.Move) solitaire.State {
	positions := replay(start, line)
	return positions[len(positions)-1]
}

func kings(count, limit int) rules.Goal {
	return rules.Goal{Kind: rules.GoalCards, Rank: "K", Count: count, Moves: limit}
}

func TestCountAndJudge(t *testing.T) {
	all, pyramid := solitaire.DefaultOptions(), solitaire.Options{Win: solitaire.Relaxed}
	for _, c := range []struct {
		options solitaire.Options
		goal    rules.Goal
		played  string
		count   int
		verdict rules.Verdict
	}{
		{all, kings(2, 0), "Kd", 1, rules.Open},
		{all, kings(2, 2), "Kd Ks", 2, rules.Met},
		{all, kings(2, 2), "Kd draw", 1, rules.Missed},
		{all, kings(2, 2), "Kd draw Ks", 2, rules.Missed},
		{all, rules.Goal{Kind: rules.GoalCards, Rank: "7", Count: 1}, "Kd 6h+7c", 1, rules.Met},
		{all, rules.Goal{Kind: rules.GoalCards, Rank: "A2", Count: 1}, "Kd", 0, rules.Open},
		{all, rules.Goal{Kind: rules.GoalScore, Count: 10}, "Kd", 5, rules.Open},
		{all, rules.Goal{Kind: rules.GoalScore, Count: 10}, "Kd 6h+7c", 10, rules.Met},
		{all, rules.Goal{Kind: rules.GoalWin}, "Kd 6h+7c", 49, rules.Open},
		{pyramid, rules.Goal{Kind: rules.GoalWin}, "draw draw 2s+Jh", 27, rules.Open},
	} {
		line := moves(t, c.played)
		now := last(solitaire.Start(solitaire.Shuffle(kingsDeal), c.options), line)
		if Count(now, c.goal) != c.count || Judge(now, c.goal, len(line)) != c.verdict {
			t.Errorf("%+v: the count is %d and the verdict %d", c, Count(now, c.goal), Judge(now, c.goal, len(line)))
		}
	}
}

func TestAGameThatEndsShortOfItsGoalMissesIt(t *testing.T) {
	r := rules.Random(1)
	start, line := lateGame(t, &r, solitaire.Arcade.Options())
	won := last(start, line)
	if Judge(won, rules.Goal{Kind: rules.GoalWin}, 0) != rules.Met {
		t.Error("a win does not meet its goal")
	}
	if Judge(won, rules.Goal{Kind: rules.GoalScore, Count: won.Score() + 1}, 0) != rules.Missed {
		t.Error("a win leaves a higher score open")
	}

	// With no end to the redeals, there is always a move.
	start, goal := solitaire.Start(solitaire.Shuffle(1), solitaire.Tut.Options()), rules.Goal{Kind: rules.GoalScore, Count: 2000}
	played := wander(&r, start, goal, 2000)
	end := last(start, played)
	if !solver.Fruitless(end) || Judge(end, goal, len(played)) != rules.Missed {
		t.Errorf("no dead end after %d moves", len(played))
	}
}

func TestSearchGoesBackToTheLosingMove(t *testing.T) {
	start := solitaire.Start(solitaire.Shuffle(kingsDeal), solitaire.DefaultOptions())
	solution := moves(t, "Kd Ks draw draw 2s+Jh 3d+Ts 3h+Th Kc draw Kh")
	f := finish(NewSearch(start, kings(4, 20), moves(t, "Ks Kd draw draw 2s+Jh 3d+Th draw Kh"), solution))
	if f.Keep != 5 || !f.Proved || !slices.Equal(f.Line, solution[5:]) {
		t.Errorf("found %+v", f)
	}
}

func TestASearchThatGivesUpStillHasALineAndClaimsNoProof(t *testing.T) {
	start := solitaire.Start(solitaire.Shuffle(kingsDeal), solitaire.DefaultOptions())
	solution := moves(t, "Kd Ks draw draw 2s+Jh 3d+Ts 3h+Th Kc draw Kh")
	s := NewSearch(start, kings(4, 20), moves(t, "Kd 6h+7c draw"), solution)
	s.probe.descent.work = searchWork
	f := finish(s)
	if f.Keep != 1 || f.Proved || !slices.Equal(f.Line, solution[1:]) {
		t.Errorf("found %+v", f)
	}
}
