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

func TestAGameThatForgetsPositionsWorksThemOutAgain(t *testing.T) {
	game, random := NewGame(7, Options{Players: 4, Curse: true, FireDie: true}), rules.Random(1)
	states := []State{game.Now()}
	for range 40 {
		moves := game.Now().Moves()
		if _, err := game.Play(moves[random.Below(len(moves))]); err != nil {
			t.Fatal(err)
		}
		game.Thin()
		states = append(states, game.Now())
	}
	for n, want := range states {
		if !game.Seek(n) || game.After(n) != want || game.Now() != want {
			t.Fatalf("the position after %d moves has changed", n)
		}
	}
}
