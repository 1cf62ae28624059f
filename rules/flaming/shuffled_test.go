package flaming

import (
	"testing"

	"pyramids/rules"
)

func TestAStartIsTheSameGameAsTheDealThatItWasDealtFrom(t *testing.T) {
	gone := 0
	for deal := range rules.Deal(200) {
		o, tiles, random := Options{Players: 2 + int(deal%5), Curse: true}, AllTiles(), rules.Random(deal+1)
		rules.Shuffle(&random, tiles)
		game, err := Open(StartWith(tiles, o, false))
		if err != nil {
			t.Fatal(deal, err)
		}
		view := game.Now().View(0)
		if view != NewGame(deal+1, o).Now().View(0) {
			t.Fatalf("deal %d differs", deal+1)
		}
		gone += len(view.Gone().list())
	}
	if gone == 0 {
		t.Error("no deal left a fire tile over")
	}
}

func TestRollsThatAreDrawnOneByOneAreAllInTheRecord(t *testing.T) {
	random, drawn := rules.Random(1), 0
	roll := func() Face {
		drawn++
		return Die[random.Below(len(Die))]
	}
	tiles := AllTiles()
	rules.Shuffle(&random, tiles)
	game, _ := Open(StartWith(tiles, Options{Players: 2, FireDie: true}, false))
	for moves := game.Now().Moves(); len(moves) > 0 && len(game.Played()) < 400; moves = game.Now().Moves() {
		move := moves[random.Below(len(moves))]
		game.AddRolls(game.Now().Rolls(move, roll))
		if _, err := game.Play(move); err != nil || int(game.Now().rolls) != drawn {
			t.Fatal(err, game.Now().rolls, drawn)
		}
	}
	again, err := Open(game.Record())
	if err != nil || drawn < 2 || len(game.Record().Dice) != drawn || again.Now().View(0) != game.Now().View(0) {
		t.Error(err, drawn)
	}
}
