package bot

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

func costTestdata(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func recordedPosition(t *testing.T, text []byte) flaming.State {
	t.Helper()
	var record rules.Record
	if err := json.Unmarshal(text, &record); err != nil {
		t.Fatal(err)
	}
	game, err := flaming.Open(record)
	if err != nil {
		t.Fatal(err)
	}
	return game.Now()
}

func TestLeastCostsMatchTheCases(t *testing.T) {
	for line := range bytes.Lines(costTestdata(t, "least-costs.jsonl")) {
		var c struct {
			Name   string
			Record json.RawMessage
			Costs  map[string]int
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		s := recordedPosition(t, c.Record)
		if len(s.Moves()) != len(c.Costs) {
			t.Errorf("%s: %d moves, want %d", c.Name, len(s.Moves()), len(c.Costs))
		}
		for _, move := range s.Moves() {
			want, listed := c.Costs[move.String()]
			got := LeastCost(actorView(s), move)
			if !listed || got != (Cost{Tiles: want}) {
				t.Errorf("%s: %v costs %+v, want %d (listed: %v)", c.Name, move, got, want, listed)
			}
		}
	}
}

func TestCostCountsTheFallsAfterACollapse(t *testing.T) {
	s := recordedPosition(t, costTestdata(t, "understated-cost.json"))
	move, err := flaming.ParseMove("y6@3,9")
	if err != nil {
		t.Fatal(err)
	}
	apply(t, s, move)
	got := LeastCost(actorView(s), move)
	if got != (Cost{Tiles: 8}) {
		t.Errorf("%v costs %+v, want 8 tiles", move, got)
	}
}

func TestCostsRankByTilesAndThenByRoll(t *testing.T) {
	ranked := []Cost{{}, {Roll: true}, {Tiles: 1}, {Tiles: 1, Roll: true, MustRoll: true}, {Tiles: 2}}
	for i, a := range ranked {
		for j, b := range ranked {
			if a.Less(b) != (i < j) {
				t.Errorf("%+v less than %+v is %v", a, b, a.Less(b))
			}
		}
	}
	if (Cost{Roll: true}).Less(Cost{Roll: true, MustRoll: true}) {
		t.Error("MustRoll broke a tie")
	}
}
