package shortest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"pyramids/internal/testing/ruletest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// plainLength is a breadth-first search by the real rules. It gives up once it has seen too many positions.
func plainLength(start solitaire.State, most int) (length int, finished bool) {
	seen := map[solitaire.State]bool{start: true}
	for level := []solitaire.State{start}; len(level) > 0; length++ {
		var next []solitaire.State
		for _, state := range level {
			moves := state.Moves()
			if len(moves) == 0 && state.Status() == solitaire.Won {
				return length, true
			}
			for _, move := range moves {
				after, _, _ := state.Apply(move)
				if !seen[after] {
					seen[after] = true
					next = append(next, after)
				}
			}
			if len(seen) > most {
				return 0, false
			}
		}
		level = next
	}
	return unwinnable, true
}

// wander makes random moves, which are mostly removals where there are any.
func wander(random *rand.Rand, state solitaire.State, count int) solitaire.State {
	for range count {
		moves := state.Moves()
		if len(moves) == 0 {
			break
		}
		if len(moves) > 1 && random.IntN(4) > 0 {
			moves = moves[:len(moves)-1]
		}
		state, _, _ = state.Apply(moves[random.IntN(len(moves))])
	}
	return state
}

// latePosition follows the solver's win until near its end, and then strays, so that it may be won or lost.
func latePosition(random *rand.Rand, s *solver.Solver, o solitaire.Options) solitaire.State {
	for {
		state := solitaire.Start(solitaire.Shuffle(rules.Deal(1+random.IntN(1_000_000))), o)
		state = wander(random, state, random.IntN(8))
		line, winnable := s.Solve(state)
		if !winnable {
			continue
		}
		for _, move := range line[:max(0, len(line)-4-random.IntN(30))] {
			state, _, _ = state.Apply(move)
		}
		return wander(random, state, random.IntN(3)*random.IntN(8))
	}
}

var positionsPerRule = flag.Int("positions", 12, "late positions to compare under each set of rules")

func TestEqualsPlainSearchLateInAGame(t *testing.T) {
	const mostSeen = 5000
	var s Searcher
	var guide solver.Solver
	won, lost := 0, 0
	for i, o := range ruletest.Solitaires() {
		random := rand.New(rand.NewPCG(1, uint64(i)))
		for compared := 0; compared < *positionsPerRule; {
			state := latePosition(random, &guide, o)
			length, finished := plainLength(state, mostSeen)
			if !finished {
				continue
			}
			compared++
			name := fmt.Sprintf("%+v, position %d", o, compared)
			check(t, &s, known{name, state, length})
			if length != unwinnable {
				won++
				continue
			}
			lost++
			// Solve leaves most losses to the solver, but the search must find them too.
			_, winnable, err := s.find(state)
			if winnable || err != nil {
				t.Fatalf("%s: the search gives %v, %v for a lost position", name, winnable, err)
			}
		}
	}
	t.Logf("%d sets of rules, %d positions won, %d lost", len(ruletest.Solitaires()), won, lost)
}
