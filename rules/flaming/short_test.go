package flaming

import (
	"testing"

	"pyramids/rules"
)

func TestAShortGameSharesAboutHalfOfTheTilesEvenly(t *testing.T) {
	for players := MinPlayers; players <= MaxPlayers; players++ {
		game, err := Open(ShortGame(7, Options{Players: players, FireDie: true}))
		if err != nil {
			t.Fatal(err)
		}
		view := game.Now().View(rules.NoSeat)
		for seat := range rules.Seat(players) {
			if total := view.Count(seat) * players; view.Count(seat) != view.Count(0) || total < 22 || total > 25 {
				t.Errorf("of %d players, seat %d has %d tiles", players, seat, view.Count(seat))
			}
		}
	}
}
