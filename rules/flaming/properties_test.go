package flaming_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pyramids/internal/testing/ruletest"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

func eachTileGame(t *testing.T, deals int, play func(*testing.T, *flaming.Game, *rules.Random)) {
	for i := range 20 {
		o := flaming.Options{Players: 2 + i/4, Curse: i&1 != 0, FireDie: i&2 != 0}
		t.Run(fmt.Sprintf("%+v", o), func(t *testing.T) {
			random := rules.Random(i)
			for range deals {
				play(t, flaming.NewGame(rules.Deal(1+random.Below(1e9)), o), &random)
			}
		})
	}
}

func TestRandomTileGames(t *testing.T) {
	eachTileGame(t, 5, func(t *testing.T, g *flaming.Game, random *rules.Random) {
		falls := 0
		ruletest.PlayRandomly(t, &g.History, random, func(_ flaming.State, move flaming.Move, _ []flaming.Event) {
			checkTiles(t, g.Now())
			if falls++; move.Fall == 0 {
				falls = 0
			}
			if falls > 120 { // the rows of a full pyramid's tiles, added up
				t.Fatal("the mayhem does not end")
			}
		})
		ruletest.CheckRecord(t, g.Record(), g.Now())
	})
}

// checkTiles accounts for every tile, and has a resting board judged again as a record's start.
func checkTiles(t *testing.T, s flaming.State) {
	t.Helper()
	var position struct {
		Board        map[string]string
		Hands, Piles [][]string
	}
	if err := rules.Decode(rules.Encode(s), &position); err != nil {
		t.Fatal(err)
	}
	names := slices.Concat(slices.Concat(position.Hands...), slices.Concat(position.Piles...))
	for _, name := range position.Board {
		names = append(names, name)
	}
	view := s.View(rules.NoSeat)
	for _, tile := range flaming.AllTiles() {
		if view.Gone().Has(tile) && tile.IsFire() {
			names = append(names, tile.String())
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(names)), slices.Sorted(slices.Values(rules.Strings(flaming.AllTiles())))) {
		t.Fatalf("tiles are lost or doubled: %v", names)
	}
	if _, falling := s.Falling(); !falling && s.Winner() == rules.NoSeat {
		again := rules.Record{Format: 1, Game: rules.Flaming, Rules: rules.Encode(view.Options()), Start: rules.Encode(s)}
		if _, err := flaming.Open(again); err != nil {
			t.Fatal(err)
		}
	}
}

func TestThePreviewIsWhatThenHappens(t *testing.T) {
	eachTileGame(t, 3, func(t *testing.T, g *flaming.Game, random *rules.Random) {
		ruletest.PlayRandomly(t, &g.History, random, func(before flaming.State, move flaming.Move, events []flaming.Event) {
			view := before.View(before.Actor())
			preview, err := view.Preview(move)
			end := slices.IndexFunc(events, func(e flaming.Event) bool {
				return e.Kind == flaming.Rolled || e.Kind >= flaming.Drew
			})
			if end >= 0 {
				events = events[:end]
			}
			if err != nil || !reflect.DeepEqual(preview, events) {
				t.Fatalf("%v: previewed %+v, %v\nhappened %+v", move, preview, err, events)
			}
		})
	})
}

func TestAViewHoldsOnlyWhatItsSeatHasSeen(t *testing.T) {
	eachTileGame(t, 1, func(t *testing.T, g *flaming.Game, random *rules.Random) {
		var played flaming.TileSet
		start := g.Now().View(rules.NoSeat)
		for p := range start.Board().All {
			played.Add(p.Tile)
		}
		ruletest.PlayRandomly(t, &g.History, random, func(_ flaming.State, move flaming.Move, _ []flaming.Event) {
			played.Add(move.Tile)
			view := g.Now().View(0)
			shown := view.Pile(0)
			for seat := rules.Seat(1); int(seat) < g.Options.Players; seat++ {
				shown = slices.Concat(shown, view.Hand(seat), view.Pile(seat))
			}
			for _, tile := range shown {
				if tile != flaming.NoTile && !played.Has(tile) {
					t.Fatalf("seat 0 can see %v", tile)
				}
			}
			if slices.Contains(view.Hand(0), flaming.NoTile) {
				t.Fatal("seat 0 cannot see its own hand")
			}
		})
	})
}

// A deal number means the same deal for ever. These values were worked out from docs/rules.md by a separate program.
func TestTileDealsNeverChange(t *testing.T) {
	g := flaming.NewGame(1, flaming.DefaultOptions())
	view := g.Now().View(0)
	if got := fmt.Sprint(rules.Strings(view.Hand(0)), view.Board().At(flaming.Cell{})); got != "[b2 b30 b60 r120 g100] g40" {
		t.Error(got)
	}
	got, err := ruletest.Replay([]byte(`{"format":1,"game":"flaming","deal":2147483647,"rules":{"players":6}}`))
	if err != nil || !bytes.Contains(got, []byte(`"board":{"0,0":"g2","0,2":"g20"}`)) {
		t.Errorf("%s, %v", got, err)
	}
}
