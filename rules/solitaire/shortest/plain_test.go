package shortest

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"testing"

	"pyramids/rules"
	"pyramids/rules/solitaire"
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

func everyRule() (all []solitaire.Options) {
	for _, variant := range solitaire.Variants() {
		for _, win := range []solitaire.Goal{solitaire.Classic, solitaire.Relaxed} {
			for _, cover := range []bool{false, true} {
				choices := []solitaire.Options{{Variant: variant, Win: win, Cover: cover, Unlimited: true}}
				for redeals := range solitaire.MaxRedeals + 1 {
					choices = append(choices, solitaire.Options{Variant: variant, Win: win, Cover: cover, Redeals: redeals})
				}
				for _, o := range choices {
					if o.Check() == nil {
						all = append(all, o)
					}
				}
			}
		}
	}
	return all
}

// latePosition plays at random, mostly removing what it can, until few cards are left. It may be stuck before that.
func latePosition(random *rand.Rand, o solitaire.Options, cards int) (state solitaire.State, reached bool) {
	state = solitaire.Start(solitaire.Shuffle(rules.Deal(1+random.IntN(1_000_000))), o)
	for range 120 {
		_, left, _ := state.Cards()
		moves := state.Moves()
		if len(moves) == 0 {
			break
		}
		if bits.OnesCount64(left) <= cards && random.IntN(3) == 0 {
			return state, true
		}
		if len(moves) > 1 && random.IntN(8) > 0 {
			moves = moves[:len(moves)-1]
		}
		state, _, _ = state.Apply(moves[random.IntN(len(moves))])
	}
	return state, false
}

func TestEqualsPlainSearchLateInAGame(t *testing.T) {
	const wins, attempts, mostPositions = 12, 1500, 4000
	var s Searcher
	for i, o := range everyRule() {
		random := rand.New(rand.NewPCG(1, uint64(i)))
		won, lost := 0, 0
		for attempt := 0; attempt < attempts && won < wins; attempt++ {
			state, reached := latePosition(random, o, 12+random.IntN(20))
			if !reached {
				continue
			}
			length, finished := plainLength(state, mostPositions)
			if !finished {
				continue
			}
			check(t, &s, known{fmt.Sprintf("%+v, attempt %d", o, attempt), state, length})
			if length == unwinnable {
				lost++
			} else {
				won++
			}
		}
		t.Logf("%+v: %d won, %d lost", o, won, lost)
	}
}
