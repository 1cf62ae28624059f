package flaming

import (
	"testing"

	"pyramids/rules"
)

func TestARecordIsInTheOldestFormatThatHasItsLevels(t *testing.T) {
	for level, want := range map[rules.Level]int{
		rules.Human: 1, rules.Novice: 1, rules.Adept: 1, rules.Master: 1,
		rules.Builder: 2, rules.Architect: 2, rules.Vizier: 2,
	} {
		game := NewGame(1, DefaultOptions())
		game.Seats = []rules.Player{{}, {Colour: 1, Level: level}}
		record, err := rules.ParseRecord(rules.Encode(game.Record()))
		if err != nil || record.Format != want {
			t.Fatalf("%q: format %d, %v", level, record.Format, err)
		}
		again, err := Open(record)
		if err != nil || again.Seats[1].Level != level {
			t.Errorf("%q does not come back: %v", level, err)
		}
	}
}
