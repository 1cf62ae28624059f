package flaming

import (
	"encoding/json"
	"strings"
	"testing"

	"pyramids/rules"
)

func readBack[T any](t *testing.T, value T) (read T) {
	t.Helper()
	if err := json.Unmarshal(rules.Encode(value), &read); err != nil {
		t.Fatalf("%v: %s", err, rules.Encode(value))
	}
	return read
}

func TestASeatCanFollowAGameFromWrittenViewsAndEventsAlone(t *testing.T) {
	for seed := range 40 {
		random := rules.Random(seed)
		game := NewGame(rules.Deal(seed+1), Options{Players: 2 + seed%5, Curse: true, FireDie: seed%2 == 0})
		seat := rules.Seat(seed%3 - 1)
		view := readBack(t, game.Now().View(seat))
		for moves := game.Now().Moves(); len(moves) > 0 && len(game.Played()) < 150; moves = game.Now().Moves() {
			move := moves[random.Below(len(moves))]
			events, _ := game.Play(move)
			events = readBack(t, Seen(events, seat))
			after, err := view.After(events)
			if want := game.Now().View(seat); err != nil || after != want || readBack(t, want) != want || MoveOf(events) != move {
				t.Fatalf("seed %d, move %d: %v", seed, len(game.Played()), err)
			}
			if _, err := view.After(events[:len(events)-1]); err == nil {
				t.Fatalf("seed %d: a move is taken without its last event", seed)
			}
			view = after
		}
	}
}

func TestAnImpossibleViewIsRefused(t *testing.T) {
	const good = `{"board":{"0,0":"y6"},"hands":[["r2"],[null]],"piles":[[],[]],"turn":0,"actor":0,"falling":null,"winner":null,` +
		`"seat":0,"rules":{"players":2},"gone":[]}`
	if err := json.Unmarshal([]byte(good), new(View)); err != nil {
		t.Fatal(err)
	}
	for _, change := range [][2]string{
		{`"r2"`, `"y6"`}, {`"r2"`, `null`}, {`"r2"`, `"r3"`}, {`["r2"]`, `[]`}, {`"y6"`, `null`}, {`"0,0"`, `"2,0"`},
		{`"0,0":"y6"`, `"0,0":"y6","0,4000000":"b2"`}, {`"turn":0`, `"turn":2`}, {`"actor":0`, `"actor":1`}, {`"seat":0`, `"seat":-1`},
		{`"falling":null`, `"falling":"0,0"`}, {`"winner":null`, `"winner":0`}, {`"players":2`, `"players":3`}, {`"gone":[]`, `"gone":[null]`},
		{`[null]`, `[null,null,null,null,null,null]`}, {`[[],[]]`, `[[],[` + strings.Repeat("null,", 50) + `null]]`},
	} {
		if json.Unmarshal([]byte(strings.Replace(good, change[0], change[1], 1)), new(View)) == nil {
			t.Errorf("a view is read with %s for %s", change[1], change[0])
		}
	}
}

func TestAWaitingSeatPreviewsWhatItsOwnTurnWouldBring(t *testing.T) {
	waiting := NewGame(1, DefaultOptions()).Now().View(1)
	move := Move{Tile: waiting.Hand(1)[0], Cell: waiting.Board().Spots()[0]}
	if _, err := waiting.Preview(move); err == nil {
		t.Fatal("a move was allowed out of turn")
	}
	trial := waiting.OnOwnTurn()
	if events, err := trial.Preview(move); err != nil || events[0].Seat != 1 || waiting.Actor() != 0 {
		t.Errorf("the preview is %v, %v", events, err)
	}
	if onlooker := NewGame(1, DefaultOptions()).Now().View(-1); onlooker.OnOwnTurn().known.actor != 0 {
		t.Error("an onlooker was given a turn")
	}
}
