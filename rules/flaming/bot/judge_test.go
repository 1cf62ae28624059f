package bot

import (
	"math"
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

var middleLevels = []rules.Level{rules.Builder, rules.Architect, rules.Vizier}

func TestMiddleLevelsPlayLegallyInShortSteps(t *testing.T) {
	const mostPerMove = 3 << len(plan{}.falls) // a step ends only between moves, each with all its plans
	for _, s := range manyPositions(t, 1) {
		for _, level := range middleLevels {
			search := NewSearch(actorView(s), rules.Novice)
			j := newJudge(&search.knowledge, search.spots, sights[level])
			var move flaming.Move
			for chosen := false; !chosen; {
				before := j.master.playout.work
				move, chosen = j.step()
				if work := j.master.playout.work - before; work > workPerStep+mostPerMove {
					t.Fatalf("%v does %d work in a step, in %s", level, work, rules.Encode(s))
				}
			}
			if again := Choose(actorView(s), level); again != move {
				t.Fatalf("%v plays %v and then %v in %s", level, move, again, rules.Encode(s))
			}
			apply(t, s, move)
		}
	}
}

func TestBuilderAndArchitectPlayACheapMoveWithATileThatTheyNotice(t *testing.T) {
	for deal := range rules.Deal(6) {
		for _, s := range positions(t, flaming.NewGame(deal+1, flaming.DefaultOptions()).Now(), rules.Random(deal), 100) {
			if _, falling := s.Falling(); falling {
				continue
			}
			least, heaviest := math.MaxInt, 0
			for _, m := range s.Moves() {
				toll := plainToll(t, s, m, adeptFalls)
				if toll < least {
					least, heaviest = toll, 0
				}
				if toll == least {
					heaviest = max(heaviest, m.Tile.Weight())
				}
			}
			for level, share := range map[rules.Level]int{rules.Builder: 2, rules.Architect: 10} {
				move := Choose(actorView(s), level)
				if plainToll(t, s, move, adeptFalls) != least || share*move.Tile.Weight() < heaviest {
					t.Fatalf("%v plays %v in %s", level, move, rules.Encode(s))
				}
			}
		}
	}
}

func TestOnlyVizierRemembersTakenTiles(t *testing.T) {
	forgotten := 0
	for _, s := range positions(t, flaming.NewGame(1, flaming.DefaultOptions()).Now(), 1, 100) {
		view := actorView(s)
		k := newKnowledge(&view)
		inSight := k.known.tiles | k.known.seats[k.seat].hand | tileSet(view.Gone())
		forgotten += (k.known.seen &^ inSight).size()
		for _, level := range middleLevels {
			want := inSight
			if level == rules.Vizier {
				want = k.known.seen
			}
			got := sights[level].recalled(&k)
			if got.known.seen != want || !slices.Equal(got.unseen, slices.Collect((everyTile&^want).all)) {
				t.Fatalf("%v knows the wrong tiles in %s", level, rules.Encode(s))
			}
		}
	}
	if forgotten == 0 {
		t.Error("there was nothing to forget")
	}
}

// The arena measures strength. This only catches levels that are out of order.
func TestEachFastLevelBeatsTheOneBelow(t *testing.T) {
	const games = 80
	for i := 1; levels[i] != rules.Master; i++ {
		wins := 0
		for deal := range rules.Deal(games) {
			s, seat := flaming.NewGame(deal+1, flaming.DefaultOptions()).Now(), rules.Seat(deal%2)
			for s.Winner() == rules.NoSeat {
				level := levels[i-1]
				if s.Actor() == seat {
					level = levels[i]
				}
				s, _ = apply(t, s, Choose(actorView(s), level))
			}
			if s.Winner() == seat {
				wins++
			}
		}
		if 100*wins < 55*games {
			t.Errorf("%v wins %d of %d", levels[i], wins, games)
		}
	}
}
