package menu_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/scenes/tiles"
)

func TestAPersonIsChosenOnceAndPickedAfterwards(t *testing.T) {
	for _, means := range []playtest.Means{playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		p := playtest.New(playtest.Sizes[4], means)
		p.SetUpTiles("Seat 2 player", "New person", "Portrait 9", "Save", "Seat 2 player", "Bek the Adept")
		p.Tap("Seat 1 player", "Player 2", "Start")
		if seats := p.Tiles().Seats; seats[0] != (rules.Player{Name: "Player 2", Colour: 1, Portrait: 9}) || seats[1].Colour == 1 {
			t.Errorf("by %s, seated %+v", means, seats)
		}
	}
}

func TestARatedGameFromItsSetUpToItsLoss(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.Tap("Play Flaming Pyramids")
	if p.Await("Hint"); p.Tiles().Rated {
		t.Fatal("a newcomer's first game is rated")
	}
	p.Stage.Home()
	p.SetUpTiles("Rated game", "Start")
	p.Await("Menu")
	if p.Press(ebiten.KeyH); p.Find("Hint") != nil || p.Find("Undo") != nil || !p.HasHeard("no hint or undo") {
		t.Error("help is on offer")
	}
	if p.Tap("Menu"); p.Find("Hand a seat to a computer") != nil || p.Ready("Share or save") {
		t.Error("the pause menu has a way out")
	}
	p.Tap("Main menu")
	p.SetUpTiles()
	p.Type("Deal number", "19")
	if p.Tap("Start"); !p.HasHeard("starting another loses it") || p.Find("Keep it, and start the new game too") != nil {
		t.Error(p.Heard)
	}
	if p.Tap("Give it up"); p.Tiles().Rated {
		t.Error("a typed deal is rated")
	}
	p.StartRated()
	p.FinishTiles()
	if p.Await("Rematch"); !p.HasHeard("is now rated") {
		t.Error(p.Heard)
	}
	p.Tap("Rematch", "Menu", "Give it up", "Give it up")
	if history := p.Stage.Store.Roster().Owner().History; len(history) != 3 || history[2].Change >= 0 {
		t.Error(history)
	}
	p.Tap("Statistics", "Show: Recent", "Replay 3: "+tiles.Outcome(p.Stage.Store.Results()[2]))
	p.Await("replay|Next")
}
