package rules_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

// playRandomly checks each position of a random game, then that undo, redo and restart retrace it.
func playRandomly[S rules.State[S, M, E], M rules.Move, E any](
	t *testing.T, h *rules.History[S, M, E], random *rules.Random, check func(before S, move M, events []E),
) {
	t.Helper()
	states, events := []S{h.Now()}, [][]E{}
	for len(events) < 200 && len(h.Now().Moves()) > 0 {
		before, moves := h.Now(), h.Now().Moves()
		move := moves[random.Below(len(moves))]
		happened, err := h.Play(move)
		if err != nil {
			t.Fatalf("the listed move %v was refused: %v", move, err)
		}
		check(before, move, happened)
		states, events = append(states, h.Now()), append(events, happened)
	}
	for i := range slices.Backward(events) {
		if !h.Undo() || !reflect.DeepEqual(h.Now(), states[i]) {
			t.Fatalf("undo to move %d differs", i)
		}
	}
	if h.Undo() {
		t.Fatal("undid past the start")
	}
	for i, want := range events {
		if !h.Seek(i+1) || !reflect.DeepEqual(h.Events(i), want) || !reflect.DeepEqual(h.Now(), states[i+1]) {
			t.Fatalf("redo of move %d differs", i)
		}
	}
	if h.Seek(0); !reflect.DeepEqual(h.Now(), states[0]) {
		t.Fatal("restart differs")
	}
	h.Seek(len(events) - random.Below(3))
}

func checkRecord(t *testing.T, record rules.Record, now any) {
	t.Helper()
	if got, err := replay(rules.Encode(record)); err != nil || !bytes.Equal(got, rules.Encode(now)) {
		t.Fatalf("the record replays to %s, %v", got, err)
	}
}

func TestRandomSolitaire(t *testing.T) {
	random := rules.Random(1)
	for i := range 200 {
		o := solitaire.Options{Win: []solitaire.Goal{solitaire.Classic, solitaire.Relaxed}[i%2], Redeals: i / 2 % 4}
		g := solitaire.NewGame(rules.Deal(1+random.Below(1e9)), o)
		playRandomly(t, &g.History, &random, func(solitaire.State, solitaire.Move, []solitaire.Event) {
			s := g.Now()
			v := s.View(0)
			cards := slices.Concat(v.Table, s.Stock(), v.Wastes[0], v.Cleared, []solitaire.Card{v.Drawn})
			if _, err := solitaire.NewDeck(slices.DeleteFunc(cards, func(c solitaire.Card) bool { return c == 0 })); err != nil {
				t.Fatal(err)
			}
			if (s.Status() == solitaire.Playing) != (len(s.Moves()) > 0) {
				t.Fatalf("%s with moves %v", s.Status(), s.Moves())
			}
			try := solitaire.Take(solitaire.Card(random.Below(53)), solitaire.Card(random.Below(53)))
			if _, _, err := s.Apply(try); (err == nil) != slices.Contains(s.Moves(), try) {
				t.Fatalf("%v: %v, but the moves are %v", try, err, s.Moves())
			}
		})
		checkRecord(t, g.Record(), g.Now())
	}
}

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
		playRandomly(t, &g.History, random, func(_ flaming.State, move flaming.Move, _ []flaming.Event) {
			checkTiles(t, g.Now())
			if falls++; move.Fall == 0 {
				falls = 0
			}
			if falls > 120 { // the rows of a full pyramid's tiles, added up
				t.Fatal("the mayhem does not end")
			}
		})
		checkRecord(t, g.Record(), g.Now())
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
		playRandomly(t, &g.History, random, func(before flaming.State, move flaming.Move, events []flaming.Event) {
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
		playRandomly(t, &g.History, random, func(_ flaming.State, move flaming.Move, _ []flaming.Event) {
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
	got, err := replay([]byte(`{"format":1,"game":"flaming","deal":2147483647,"rules":{"players":6}}`))
	if err != nil || !bytes.Contains(got, []byte(`"board":{"0,0":"g2","0,2":"g20"}`)) {
		t.Errorf("%s, %v", got, err)
	}
}
