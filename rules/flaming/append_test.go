package flaming

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"pyramids/rules"
)

func reflectedView(v View) []byte {
	s := &v.known
	written := writtenView{
		position: s.position(v.Moves()), Rules: v.Options(), Turns: s.turns,
		Gone: s.gone.list(), Smoking: s.smoking.list(), Shown: []Tile{},
	}
	if v.Seat != rules.NoSeat {
		written.Seat = &v.Seat
		written.Shown = slices.DeleteFunc(v.Hand(v.Seat), func(t Tile) bool { return !s.seen.Has(t) })
	}
	return rules.Encode(written)
}

func reflectedEvent(e Event) []byte {
	w := writtenEvent{Kind: kindNames[e.Kind], Seat: e.Seat, Tile: e.Subject.Tile, Taken: e.Taken, Gone: e.Gone, Reach: e.Reach}
	if e.Kind < Drew {
		w.Cell = &e.Subject.Cell
	}
	if e.Kind == Played || e.Kind == Fell || e.Kind == Collapsed {
		w.Footing = footingNames[e.Footing]
	}
	if e.Kind == Fell {
		w.From = &e.From
	}
	if e.Kind == Rolled {
		w.Face = e.Face.String()
	}
	return rules.Encode(w)
}

func TestAppendingWritesWhatReflectionWould(t *testing.T) {
	same := func(got, want []byte) {
		var a, b any
		if json.Unmarshal(got, &a) != nil || json.Unmarshal(want, &b) != nil || !reflect.DeepEqual(a, b) {
			t.Fatalf("%s\nis not\n%s", got, want)
		}
	}
	random, kinds := rules.Random(1), map[EventKind]bool{}
	for deal := range 20 {
		game := NewGame(rules.Deal(deal+1), Options{Players: MinPlayers + deal%5, Curse: deal%3 > 0, FireDie: deal%2 > 0})
		for moves := game.Now().Moves(); len(moves) > 0 && len(game.Played()) < 150; moves = game.Now().Moves() {
			events, err := game.Play(moves[random.Below(len(moves))])
			if err != nil {
				t.Fatal(err)
			}
			for _, seat := range []rules.Seat{rules.NoSeat, 0, game.Now().Actor()} {
				view := game.Now().View(seat)
				same(view.AppendJSON(nil), reflectedView(view))
			}
			for _, e := range Seen(events, 0) {
				kinds[e.Kind] = true
				same(e.AppendJSON(nil), reflectedEvent(e))
			}
		}
	}
	if len(kinds) != len(kindNames) {
		t.Fatalf("only these kinds of event came up: %v", kinds)
	}
}
