package journey_test

import (
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/puzzle"
)

// missAtRandom plays against the perfect defence until there is a verdict, and reports whether it is a miss.
func missAtRandom(start flaming.State, goal rules.Goal, random *rules.Random) (moves []flaming.Move, f puzzle.Finding, missed bool) {
	for s := start; ; {
		f, _ = searchTiles(start, goal, moves)
		if f.Verdict != rules.Open {
			return moves, f, f.Verdict == rules.Missed
		}
		move := f.Move
		if s.Actor() == 0 {
			move = s.Moves()[random.Below(len(s.Moves()))]
		}
		moves = append(moves, move)
		s, _, _ = s.Apply(move)
	}
}

func TestEveryMissIsPlayedOutAndExplainedTruly(t *testing.T) {
	met := map[puzzle.Cause]int{}
	random := rules.Random(1)
	for _, l := range slices.Concat(tileLevels(), tileLevels(), tileLevels(), dailyPuzzles()) {
		s := startOf(t, l.Record)
		moves, finding, missed := missAtRandom(s, l.Goal, &random)
		if !missed {
			continue
		}
		m := puzzle.Explain(s, l.Goal, moves)
		var own, others int
		var stranded bool
		for _, move := range slices.Concat(moves, m.Line) {
			if view := s.View(0); move.Fall == 0 && s.Actor() == 0 {
				stranded = view.Count(0) == 1 && !slices.ContainsFunc(view.Moves(), view.Safe)
			}
			next, events, err := s.Apply(move)
			if err != nil {
				t.Fatalf("%s after %v: %+v: %v", l.ID, moves, m, err)
			}
			s = next
			for _, e := range events {
				if e.Seat == 0 {
					own += len(e.Taken)
				} else {
					others += len(e.Taken)
				}
			}
		}
		kind, goal := l.Goal.Kind, l.Goal.Count
		holds := map[puzzle.Cause]bool{
			puzzle.TooMany:  own == m.Count && own > 0 && (kind != rules.GoalEscape || own > goal && own == finding.Best),
			puzzle.TooFew:   own == m.Count && own < goal && own == finding.Best,
			puzzle.NoCurse:  others == 0 && finding.Best == 0,
			puzzle.Mild:     others == m.Count && others < goal && others == finding.Best,
			puzzle.Answered: m.Answer.Tile != flaming.NoTile && m.Count == finding.Best && m.Count < goal,
			puzzle.Blocked:  stranded,
			puzzle.Outrun:   s.Winner() > 0,
		}
		if _, falling := s.Falling(); falling || !holds[m.Cause] || len(m.Tiles) == 0 || s.Winner() == 0 && kind == rules.GoalWin {
			t.Errorf("%s after %v: %+v", l.ID, moves, m)
		}
		met[m.Cause]++
	}
	if len(met) < int(puzzle.Outrun) { // that one is rare, and has a case in its own package
		t.Errorf("only these causes came up: %v", met)
	}
}
