package challenge

import (
	"flag"
	"fmt"
	"testing"

	"pyramids/internal/testing/ruletest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

var tries = flag.Int("tries", 6, "how many late positions to compare with a plain search, for each set of rules")

func finish(s *Search) Finding {
	for {
		finding, done := s.Step()
		if done {
			return finding
		}
	}
}

// fewest is the length of the shortest line, by a breadth-first search on the real rules, or -1 if there is none.
func fewest(from solitaire.State, goal rules.Goal, played int) int {
	seen := map[solitaire.State]bool{from: true}
	layer := []solitaire.State{from}
	for depth := 0; len(layer) > 0 && depth <= movesLeft(goal, played); depth++ {
		var next []solitaire.State
		for _, s := range layer {
			if Reached(s, goal) {
				return depth
			}
			for _, m := range s.Moves() {
				after, _, _ := s.Apply(m)
				if !seen[after] {
					seen[after] = true
					next = append(next, after)
				}
			}
		}
		layer = next
	}
	return -1
}

// lateGame is a position some way into a winning line, and the rest of that line.
func lateGame(t *testing.T, r *rules.Random, o solitaire.Options) (solitaire.State, []solitaire.Move) {
	var s solver.Solver
	for range 100_000 {
		start := solitaire.Start(solitaire.Shuffle(rules.Deal(1+r.Below(1e9))), o)
		s.Start(start)
		for range 10 {
			s.Step()
		}
		line := s.Line()
		for i, position := range replay(start, line) {
			if len(line) > 0 && Count(position, rules.Goal{Kind: rules.GoalWin}) <= 10 {
				return position, line[i:]
			}
		}
	}
	t.Fatal("no deal can be won", o)
	return solitaire.State{}, nil
}

// someGoal is one that a line meets, and as much of the line as it takes.
func someGoal(r *rules.Random, start solitaire.State, line []solitaire.Move) (rules.Goal, []solitaire.Move) {
	positions := replay(start, line)
	goal := rules.Goal{Kind: []rules.GoalKind{rules.GoalWin, rules.GoalScore, rules.GoalCards}[r.Below(3)]}
	goal.Rank = line[len(line)-1].High.String()[:1]
	goal.Count = Count(positions[len(line)-r.Below(2)*r.Below(len(line))], goal)
	length := 0
	for !Reached(positions[length], goal) {
		length++
	}
	if r.Below(3) > 0 {
		goal.Moves = length + r.Below(4)
	}
	return goal, line[:length]
}

func wander(r *rules.Random, s solitaire.State, goal rules.Goal, most int) (played []solitaire.Move) {
	for len(played) < most && Judge(s, goal, len(played)) == rules.Open {
		moves := s.Moves()
		played = append(played, moves[r.Below(len(moves))])
		s, _, _ = s.Apply(played[len(played)-1])
	}
	return played
}

func TestSearchAgreesWithAPlainOneLateInGames(t *testing.T) {
	r := rules.Random(1)
	saved, lost := 0, 0
	for _, o := range ruletest.Solitaires() {
		start, win := lateGame(t, &r, o)
		for range *tries {
			goal, solution := someGoal(&r, start, win)
			played := wander(&r, start, goal, r.Below(12))
			name := fmt.Sprintf("%+v, %+v, after %v", o, goal, played)
			positions := replay(start, played)

			unaided := finish(NewSearch(positions[len(played)], rules.Goal{Kind: goal.Kind, Count: goal.Count, Rank: goal.Rank}, nil, nil))
			least := fewest(positions[len(played)], rules.Goal{Kind: goal.Kind, Count: goal.Count, Rank: goal.Rank}, 0)
			if unaided.Proved != (least < 0) || len(unaided.Line) != max(0, least) {
				t.Fatalf("%s: found %+v, but the shortest line has %d moves", name, unaided, least)
			}

			f := finish(NewSearch(start, goal, played, solution))
			end := replay(positions[f.Keep], f.Line)
			if len(end) != len(f.Line)+1 || Judge(end[len(f.Line)], goal, f.Keep+len(f.Line)) != rules.Met {
				t.Fatalf("%s: %+v does not meet the goal", name, f)
			}
			if f.Keep == len(played) {
				saved++
				continue
			}
			lost++
			if !f.Proved || fewest(positions[f.Keep+1], goal, f.Keep+1) >= 0 {
				t.Fatalf("%s: %+v is not proved, or goes back too far", name, f)
			}
		}
	}
	if saved < 100 || lost < 50 {
		t.Errorf("only %d tries could still succeed, and %d could not", saved, lost)
	}
}
