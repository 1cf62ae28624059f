package statistics_test

import (
	"strings"
	"testing"

	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
)

func TestEachGameIsUnderOnePerson(t *testing.T) {
	for _, means := range []playtest.Means{playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		p := playtest.New(playtest.Sizes[4], means)
		p.Stage.Settings.Seats[0].Name = "Ann"
		for _, name := range []string{"Player 1", "Ann", "Bo"} {
			seats := []stats.Seat{{Name: name, Won: name == "Player 1"}, {Name: "Novice", Level: rules.Novice, Won: name != "Player 1"}}
			p.Stage.Store.NewSlot().End(playtest.LostDuel().Record(), stats.Result{ID: name, Seats: seats})
		}
		p.Tap("Statistics")
		p.Await("Close")
		if !p.HasHeard("Played: 2. Won: 1.") || !p.HasHeard("Rating, game by game: from") || !p.HasHeard("1 won, 0 with help, 1 not won") {
			t.Error(p.Heard)
		}
		p.Tap("Show: Recent", "Whose statistics?", "Bo", "Show: Flaming")
		if !p.HasHeard("Played: 1. Won: 0.") || strings.Contains(strings.Join(p.Heard, " "), "Player 1") {
			t.Error(p.Heard)
		}
	}
}

func TestRunsAndClimbsShowTheirBests(t *testing.T) {
	p := playtest.New(playtest.Sizes[4], playtest.Touch)
	p.Stage.Store.Raise(store.Progress{"climb/height": 7, "climb/clean": 4})
	p.OpenDynasty()
	p.Type("Run number", "7")
	p.Tap("Play")
	p.Squander()
	p.Stage.Home()
	p.Heard = nil
	p.Tap("Statistics", "Show: Flaming")
	if !p.HasHeard("Longest chain: ") || !p.HasHeard("Best height: 7. Highest with no miss: 4.") {
		t.Error(p.Heard)
	}
}
