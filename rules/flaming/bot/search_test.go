package bot

import (
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

func TestEveryLevelPlaysLegallyToTheEnd(t *testing.T) {
	for i, o := range everyOption() {
		s := flaming.NewGame(rules.Deal(i+1), o).Now()
		for moves := 0; s.Winner() == rules.NoSeat; moves++ {
			if moves == 1000 {
				t.Fatalf("deal %d does not end under %+v", i+1, o)
			}
			level := levels[moves%(len(levels)-1)]
			if moves%7 == 0 { // Master is slow
				level = rules.Master
			}
			s, _ = apply(t, s, Choose(actorView(s), level))
		}
	}
}

func TestEveryLevelPlaysLegallyFromOddStarts(t *testing.T) {
	for _, start := range oddStarts(t) {
		for _, s := range positions(t, start, 2, 4) {
			for _, level := range levels {
				apply(t, s, Choose(actorView(s), level))
			}
		}
	}
}

func TestHiddenTilesAndDiceChangeNoMove(t *testing.T) {
	for _, o := range everyOption() {
		random, names := rules.Random(o.Players), rules.Strings(flaming.AllTiles())
		board := map[string]string{"0,0": names[20], "0,2": names[21], "0,4": names[22]}
		names = slices.Delete(names, 20, 23)
		rules.Shuffle(&random, names)
		share := len(names) / o.Players
		start := func(face flaming.Face) flaming.State {
			rules.Shuffle(&random, names[flaming.HandSize:])
			var hands, piles [][]string
			for tiles := range slices.Chunk(names[:share*o.Players], share) {
				hands, piles = append(hands, tiles[:flaming.HandSize]), append(piles, tiles[flaming.HandSize:])
			}
			return laidOut(t, o, string(rules.Encode(map[string]any{"board": board, "hands": hands, "piles": piles})), face.String())
		}
		a, b := start(flaming.Smoke), start(flaming.Blaze)
		for _, level := range levels {
			if x, y := Choose(a.View(0), level), Choose(b.View(0), level); x != y {
				t.Errorf("%v under %+v: %v and %v", level, o, x, y)
			}
		}
	}
}

func TestSteppingEqualsChoose(t *testing.T) {
	for _, s := range positions(t, flaming.NewGame(3, flaming.DefaultOptions()).Now(), 3, 24) {
		for _, level := range levels {
			want := Choose(actorView(s), level)
			search, other := NewSearch(actorView(s), level), NewSearch(actorView(s), level)
			for _, chosen := search.Step(); !chosen; _, chosen = search.Step() {
				other.Step() // searches share nothing
			}
			if got, chosen := search.Step(); got != want || !chosen {
				t.Fatalf("%v: %v, not %v", level, got, want)
			}
		}
	}
}

func TestPlayoutsAllocateNothing(t *testing.T) {
	for _, o := range everyOption() {
		s := positions(t, flaming.NewGame(4, o).Now(), 4, 20)[19]
		search := NewSearch(actorView(s), rules.Novice)
		m := newMaster(&search.knowledge, search.spots)
		for m.stageWork == 0 {
			m.step()
		}
		// The mean is rounded down, so a stray allocation of the runtime's does not count.
		if n := testing.AllocsPerRun(7, func() {
			for range 50 {
				m.playNext()
			}
		}); n != 0 {
			t.Errorf("%v allocations under %+v", n, o)
		}
	}
}

// The arena measures strength. This only catches a search or weights that are badly broken.
func TestMasterBeatsAdept(t *testing.T) {
	for deal := range rules.Deal(2) {
		s, seat := flaming.NewGame(deal+1, flaming.DefaultOptions()).Now(), rules.Seat(deal%2)
		for s.Winner() == rules.NoSeat {
			level := rules.Adept
			if s.Actor() == seat {
				level = rules.Master
			}
			s, _ = apply(t, s, Choose(actorView(s), level))
		}
		if s.Winner() != seat {
			t.Errorf("Master lost deal %v", deal+1)
		}
	}
}
