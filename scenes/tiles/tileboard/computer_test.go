package tileboard_test

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
	"pyramids/scenes/kit/input"
)

func seated(levels ...rules.Level) (*playtest.Player, sitting) {
	p, game := playtest.New(playtest.Sizes[0], playtest.Mouse), flaming.NewGame(4, flaming.Options{Players: len(levels), Curse: true})
	for i, level := range levels {
		game.Seats = append(game.Seats, rules.Player{Colour: i, Level: level})
	}
	p.Menu.Start(game)
	return p, onTop(p)
}

func TestOneHumanSeesOnlyTheirOwnHandAndNoHandOver(t *testing.T) {
	p, board := seated(rules.Adept, rules.Human, rules.Novice)
	p.AfterFrame = func(input.Frame) {
		if board.tiles.HandingOver() || board.tiles.TraySeat() != 1 {
			t.Fatalf("the tray shows seat %d", board.tiles.TraySeat())
		}
	}
	p.FinishTiles()
	if p.Await("Rematch"); board.Game().Helped || !p.HasHeard("Bek plays") {
		t.Error(board.Game().Notes)
	}
}

func TestUndoGoesBackToTheHumansMoveAndCountsAsHelp(t *testing.T) {
	p, board := seated(rules.Human, rules.Novice, rules.Novice)
	game := board.Game()
	p.PlayTile(playtest.Careful(game.Now()))
	p.Await("Hint")
	reached := game.Now()
	if p.Tap("Undo"); len(game.Played()) != 0 || !game.Helped {
		t.Fatalf("%v stand", game.Played())
	}
	p.Tap("Redo")
	if p.Await("Hint"); game.Now() != reached {
		t.Error("redo went somewhere else")
	}
}

func TestAHintIsMastersMove(t *testing.T) {
	p, board := seated(rules.Human, rules.Novice)
	p.Tap("Hint")
	want := bot.Choose(board.Game().Now().View(0), rules.Master)
	p.Until("the hint", func() bool { return p.HasHeard("Look at " + want.Tile.Name()) })
	if p.HasHeard("Master would") || !board.Game().Helped {
		t.Error("the first step names the move, or is not help")
	}
	p.Tap("Hint")
	p.Until("the move", func() bool { return p.HasHeard("Master would put " + want.Tile.Name() + " on ") })
	if !board.Game().Helped || len(board.Game().Played()) != 0 {
		t.Error(board.Game().Notes)
	}
}

func TestASeatHandedToAComputerPlaysOnAndCanBeWatched(t *testing.T) {
	p, board := seated(rules.Human, rules.Adept, rules.Adept, rules.Adept)
	p.Tap("Menu", "Hand a seat to a computer", "Adept for Player 1")
	p.Await("Rematch")
	game := board.Game()
	if game.Seats[0].Level != rules.Adept || game.Seconds/float64(len(game.Played())) < 1 {
		t.Errorf("%+v after %d moves", game.Notes, len(game.Played()))
	}
}

func TestTheReplayStepsBothWaysAndJumpsFromTheChart(t *testing.T) {
	p, board := seated(rules.Adept, rules.Adept, rules.Novice)
	p.Tap("Results", "Tiles left, by turn")
	whole, replay, turns := board.Game().Played(), p.Tiles(), board.Game().Tally().Turns
	middle := len(replay.Played())
	if i := slices.Index(turns, middle); i < len(turns)/3 || i > 2*len(turns)/3 {
		t.Fatalf("the chart's middle is move %d of %d", middle, len(whole))
	}
	p.Tap("Next", "Next", "Next", "Previous")
	if p.Press(ebiten.KeyArrowLeft); len(replay.Played()) != middle+1 {
		t.Errorf("at move %d, from %d", len(replay.Played()), middle)
	}
	p.Press(ebiten.KeyHome)
	p.Tap("Play")
	p.Until("the end", func() bool { return len(replay.Played()) == len(whole) })
	if p.Tap("Close", "Close"); p.Await("Rematch") == "" || !slices.Equal(board.Game().Played(), replay.Played()) || !p.HasHeard("Curses suffered") {
		t.Error("the replay changed the game")
	}
}

func TestAComputerDoesNotInheritAnUndoneMove(t *testing.T) {
	p, board := seated(rules.Human, rules.Novice)
	game := board.Game()
	want := bot.Choose(game.Now().View(0), rules.Adept)
	p.PlayTile(slices.DeleteFunc(game.Now().Moves(), func(m flaming.Move) bool { return m == want })[0])
	p.Tap("Undo", "Menu", "Hand a seat to a computer", "Adept for Player 1")
	if p.Until("its move", func() bool { return len(game.Played()) > 0 }); game.Played()[0] != want {
		t.Errorf("played %v, not %v", game.Played()[0], want)
	}
}

func TestSteadyEnterPlaysTheHintAndKeepsPlaying(t *testing.T) {
	p, board := seated(rules.Human, rules.Novice)
	want := bot.Choose(board.Game().Now().View(0), rules.Master)
	p.Press(ebiten.KeyH)
	p.Until("the piece", func() bool { return p.HasHeard("Ask again") })
	p.Press(ebiten.KeyH)
	p.Until("the hint", func() bool { return p.HasHeard("Master would") })
	for range 60 {
		p.Press(ebiten.KeyEnter)
		p.Wait(0.8)
	}
	if played := board.Game().Played(); len(played) < 4 || played[0] != want || p.Find("Resume") != nil {
		t.Errorf("played %v after the hint %v", played, want)
	}
}

func TestAWholeGameByGamepadAlone(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Gamepad)
	p.SetUpTiles("Players: 3", "Seat 2 player", "New person", "Save", "Fire die", "Start", "I'm ready")
	p.Push(ebiten.StandardGamepadButtonRightLeft)
	p.Push(ebiten.StandardGamepadButtonRightRight, ebiten.StandardGamepadButtonRightTop)
	p.Until("the piece", func() bool { return p.HasHeard("Ask again") })
	p.Push(ebiten.StandardGamepadButtonRightTop)
	p.Until("the hint", func() bool { return p.HasHeard("Master would") })
	game := p.Tiles()
	p.FinishTiles()
	if p.Tap("Results", "Replay", "Close", "Close", "Rematch"); game.Now().Winner() == rules.NoSeat || p.Tiles() == game || !p.HasHeard("All 45 tiles") {
		t.Error(game.Record())
	}
}
