package flaming

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"pyramids/rules"
)

func TestMemoryHasAllThatWasSeenAndNothingElse(t *testing.T) {
	random, held := rand.New(rand.NewPCG(3, 4)), 0
	for deal := rules.Deal(1); deal <= 60; deal++ {
		game := NewGame(deal, Options{Players: 2 + int(deal)%5, Curse: true, FireDie: deal%2 == 0})
		const own = 0
		start := game.Now().View(own)
		seen := start.InSight()
		for range random.IntN(60) {
			moves := game.Now().Moves()
			if len(moves) == 0 {
				break
			}
			events, _ := game.Play(moves[random.IntN(len(moves))])
			for _, e := range Seen(events, own) {
				seen[e.Subject.Tile] = Whereabouts{}
			}
		}
		delete(seen, NoTile)
		now, twin := game.Now(), game.Now()
		last := -1
		for i, tile := range twin.holdings.tiles[:twin.holdings.starts[MaxPlayers]] {
			if _, known := seen[tile]; known {
				continue
			}
			if last >= 0 {
				twin.holdings.tiles[i], twin.holdings.tiles[last] = twin.holdings.tiles[last], tile
			}
			last = i
		}
		view, twinView := now.View(own), twin.View(own)
		memory := view.Memory()
		if !maps.Equal(memory, twinView.Memory()) || !slices.Equal(slices.Sorted(maps.Keys(memory)), slices.Sorted(maps.Keys(seen))) {
			t.Fatalf("deal %v: remembers %v, having seen %v", deal, memory, seen)
		}
		for tile, at := range memory {
			if at.Place == InPile && now.holdings.pile(at.Seat)[at.Depth-1] != tile || at.Place == InHand && !slices.Contains(now.holdings.hand(at.Seat), tile) {
				t.Fatalf("deal %v: %v is not at %+v", deal, tile, at)
			}
			if at.Seat != own {
				held++
			}
		}
		if onlooker := now.View(rules.NoSeat); view.Onlooker() != onlooker {
			t.Fatalf("deal %v: an onlooker is shown a secret", deal)
		}
	}
	if held < 100 {
		t.Errorf("rivals held only %d known tiles", held)
	}
}
