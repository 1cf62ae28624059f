package solitaire

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pyramids/rules"
)

// wander makes or takes back a move. A negative choice takes one back.
func wander(t *testing.T, g *Game, choice int) {
	moves := g.Now().Moves()
	if choice < 0 || len(moves) == 0 {
		g.Undo()
		return
	}
	move := moves[choice%len(moves)]
	g.KeepGlimpses(move)
	if _, err := g.Play(move); err != nil {
		t.Fatal(err)
	}
}

func TestMemoryHasAllThatWasSeenAndNothingElse(t *testing.T) {
	random, twins, glimpses := rand.New(rand.NewPCG(1, 2)), 0, 0
	for _, variant := range Variants() {
		for deal := rules.Deal(1); deal <= 40; deal++ {
			game, choices, seen := NewGame(deal, variant.Options()), make([]int, random.IntN(90)), map[Card]bool{}
			look := func() {
				v := game.Now().View(0)
				for _, c := range slices.Concat(v.Table, v.Playable, slices.Concat(v.Wastes...)) {
					seen[c] = true
				}
			}
			look()
			for i := range choices {
				choices[i] = random.IntN(9) - 3
				wander(t, game, choices[i])
				look()
			}
			memory := game.Memory()
			deck := Shuffle(deal)
			var hidden []int
			for place, c := range deck {
				if seen[c] == (memory.Where[c] == Unseen) {
					t.Fatalf("%v %v: %v is at %v, and seen is %v", variant, deal, c, memory.Where[c], seen[c])
				}
				if !seen[c] {
					hidden = append(hidden, place)
				}
			}
			for i := 1; i < len(hidden); i++ {
				deck[hidden[i-1]], deck[hidden[i]] = deck[hidden[i]], deck[hidden[i-1]]
			}
			twin := FromDeck(deck, variant.Options())
			for _, choice := range choices {
				wander(t, twin, choice)
			}
			reloaded, err := Open(game.Record())
			if err != nil || !reflect.DeepEqual(memory, twin.Memory()) || !reflect.DeepEqual(memory, reloaded.Memory()) {
				t.Fatalf("%v %v: the twin or the reloaded game differs (%v)", variant, deal, err)
			}
			twins += min(1, len(hidden)/2)
			if game.Glimpsed != 0 {
				glimpses++
			}
		}
	}
	if twins < 100 || glimpses < 10 {
		t.Errorf("only %d twins differed, and %d games had glimpses", twins, glimpses)
	}
}

func TestMemoryKnowsTheStocksOrderOnceItHasBeenSeen(t *testing.T) {
	game := NewGame(1, DefaultOptions())
	stock := game.Now().Stock()
	for range 2 {
		wander(t, game, len(game.Now().Moves())-1)
	}
	if m := game.Memory(); m.Where[stock[0]] != InWaste || m.Where[stock[1]] != OnTable || m.Stock[0] != NoCard {
		t.Errorf("after two draws: %v", m)
	}
	for game.Now().Options().Redeals == MaxRedeals {
		wander(t, game, len(game.Now().Moves())-1)
	}
	if m := game.Memory(); !slices.Equal(m.Stock, stock) || m.Where[stock[5]] != InStock {
		t.Errorf("after a redeal: %v", m)
	}
}
