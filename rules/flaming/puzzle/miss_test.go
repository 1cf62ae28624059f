package puzzle

import (
	"encoding/json"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Package journey checks the other causes on every puzzle.
func TestAMissShowsTheDefenderWinning(t *testing.T) {
	start := json.RawMessage(`{"board":{"0,0":"b100"},"hands":[["r60","g4"],["b6"]]}`)
	game, err := flaming.Open(rules.Record{Format: rules.Format, Game: rules.Flaming, Start: start, Moves: []string{"r60@0,2"}})
	if err != nil {
		t.Fatal(err)
	}
	m := Explain(game.After(0), rules.Goal{Kind: rules.GoalWin, Count: 2}, game.Played())
	if m.Cause != Outrun || m.Slip != 0 || len(m.Line) != 1 || m.Line[0].String() != "b6@1,1" || m.Answer.Tile != m.Line[0].Tile {
		t.Errorf("%+v", m)
	}
}
