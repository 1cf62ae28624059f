package bot

import (
	"math"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// plainToll is the tiles that a move costs the actor by the real rules, looking some falls ahead.
func plainToll(t *testing.T, s flaming.State, m flaming.Move, falls int) (taken int) {
	next, events := apply(t, s, m)
	for _, e := range events {
		if e.Seat == s.Actor() {
			taken += len(e.Taken)
		}
	}
	if _, falling := next.Falling(); !falling || falls == 0 || next.Actor() != s.Actor() {
		return taken
	}
	return taken + min(plainToll(t, next, flaming.Move{Fall: flaming.Left}, falls-1), plainToll(t, next, flaming.Move{Fall: flaming.Right}, falls-1))
}

func TestAdeptEqualsAPlainReference(t *testing.T) {
	burnouts := make([]string, 100)
	for i := range burnouts {
		burnouts[i] = flaming.Burnout.String()
	}
	for i, o := range everyOption() {
		for deal := range rules.Deal(8) {
			record := flaming.NewGame(rules.Deal(100*i+1)+deal, o).Record()
			record.Dice = burnouts
			game, err := flaming.Open(record)
			if err != nil {
				t.Fatal(err)
			}
			for _, s := range positions(t, game.Now(), rules.Random(deal), 150) {
				rank := func(m flaming.Move) int { return 1000*plainToll(t, s, m, 2) - m.Tile.Weight() }
				best := math.MaxInt
				for _, m := range s.Moves() {
					best = min(best, rank(m))
				}
				if move := Choose(actorView(s), rules.Adept); rank(move) != best && !inLoop(s) {
					t.Fatalf("%v ranks %d, not %d, in %s", move, rank(move), best, rules.Encode(s))
				}
			}
		}
	}
}

func inLoop(s flaming.State) bool {
	search := NewSearch(actorView(s), rules.Novice)
	for a := newAdept(&search.knowledge, search.spots); !a.falling; {
		if loops, known := a.lookForLoop(); known {
			return loops
		}
	}
	return false
}

// By the cheapest moves alone, these two would pass the same tiles round for ever.
func TestAdeptsLeaveALoop(t *testing.T) {
	s, looped := flaming.NewGame(1304, flaming.DefaultOptions()).Now(), false
	for moves := 0; moves < 1000 && s.Winner() == rules.NoSeat; moves++ {
		looped = looped || inLoop(s)
		s, _ = apply(t, s, Choose(actorView(s), rules.Adept))
	}
	if !looped || s.Winner() == rules.NoSeat {
		t.Errorf("looped: %v, winner: %v", looped, s.Winner())
	}
}
