package menu_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/ui"
)

// visits gives a function that closes the game, if it is open, and starts it again on the same storage.
func visits() func() *playtest.Player {
	var p *playtest.Player
	saves := new(store.Memory)
	return func() *playtest.Player {
		if p != nil {
			p.Stage.Close()
		}
		p = playtest.Return(saves, playtest.Sizes[0], playtest.Mouse)
		return p
	}
}

func TestASolitaireContinuesExactlyAndClosingIsNotLosing(t *testing.T) {
	visit := visits()
	p := visit()
	p.Tap("Settings", "Show: Picture", "Four-colour deck", "Close")
	p.SetUpCards("Deal: Medium", "Deal")
	game := p.Cards()
	p.PlayCards(strings.Repeat("draw ", 24) + "redeal draw")
	p.Tap("Undo", "Undo")
	p.Wait(3)

	p = visit()
	p.Tap("Continue solitaire")
	resumed := p.Cards().Record()
	if ahead := resumed.Seconds - game.Seconds; ahead < 0 || ahead > 0.5 {
		t.Errorf("the clock went from %v to %v", game.Seconds, resumed.Seconds)
	}
	resumed.Seconds = game.Seconds
	if got, want := rules.Encode(resumed), rules.Encode(game.Record()); !bytes.Equal(got, want) {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if p.Tap("Menu", "Redo", "Menu", "Redo"); p.Cards().Now() != game.After(26) {
		t.Error("redo over the redeal changed the cards")
	}
	if p.Tap("Menu", "Restart"); p.Cards().Now() != game.After(0) {
		t.Error("restarting a resumed game dealt other cards")
	}
	if !p.Stage.Settings.FourColour || p.Stage.Settings.Grade != rules.Medium || len(p.Stage.Store.Results()) != 0 {
		t.Errorf("%+v, %+v", p.Stage.Settings, p.Stage.Store.Results())
	}
}

func TestPassAndPlayResumesAtTheHandOverWithItsFallPending(t *testing.T) {
	visit := visits()
	p := visit()
	p.Open(playtest.Bonfire)
	p.PlayTiles("r7@0,-2")
	if p.Tap("Menu"); !p.Find("Share or save").Disabled {
		t.Error("sharing would show the hidden hands")
	}

	p = visit()
	p.Tap("Continue Flaming Pyramids")
	if first := p.Await("I'm ready", "Fall left"); first != "I'm ready" || p.Find("blue stone 60") != nil {
		t.Fatal("the hand is showing")
	}
	if p.PlayTiles("left right"); len(p.Tiles().Played()) != 3 || p.Tiles().Seats[1].Name != "Ramses" {
		t.Error(p.Tiles().Record())
	}
}

func TestGivingUpAsksFirstAndIsALoss(t *testing.T) {
	p := visits()()
	p.Tap("Daily", "Play the deal", "New deal", "Stock", "Menu", "Main menu")
	p.SetUpCards("Deal", "Continue it")
	if len(p.Cards().Played()) != 1 || len(p.Stage.Store.Results()) != 0 {
		t.Fatal("an untouched deal was counted, or the started one is gone")
	}
	p.Tap("Menu", "Main menu")
	p.SetUpCards("Deal", "Give it up", "Stock", "Menu", "Restart", "New deal", "Cancel", "New deal", "New deal")
	p.Until("the next deal", func() bool { return len(p.Stage.Store.Games()) > 0 })
	if results := p.Stage.Store.Results(); len(results) != 2 || results[0].Cards.Won || len(p.Stage.Store.Games()) != 1 {
		t.Errorf("%+v", results)
	}
}

func TestTheFirstResultStandsAndCanBeReplayedAndReset(t *testing.T) {
	visit := visits()
	p := visit()
	p.Open(playtest.WinningDeal)
	p.PlayCards(playtest.WinningLine)
	p.Await("Main menu")
	p.Tap("Close", "Undo", "Hint")

	p = visit()
	p.Tap("Continue solitaire", "king of hearts", "Main menu", "Statistics")
	results := p.Stage.Store.Results()
	if len(results) != 1 || results[0].Helped || !p.HasHeard("Played: 1. Won: 1.") {
		t.Fatalf("%+v", results)
	}
	p.Tap("Show: Recent", "Replay 1: Won in "+ui.Clock(float64(results[0].Cards.Seconds)), "End")
	if p.Wait(5); !p.HasHeard("Replay: move 55 of 55") || len(p.Stage.Store.Games()) != 0 {
		t.Error("the replay is not a replay")
	}
	if p.Tap("Close", "Reset statistics", "Cancel"); len(p.Stage.Store.Results()) != 1 {
		t.Error("reset did not ask")
	}
	if p.Tap("Reset statistics", "Reset"); len(visit().Stage.Store.Results()) != 0 {
		t.Error("reset did nothing")
	}
}

func TestAGameIsSharedByCodeAndByFile(t *testing.T) {
	p, friend := visits()(), visits()()
	p.Open(playtest.WinningDeal)
	p.PlayCards("draw draw Kc")
	game := p.Cards()
	p.Tap("Menu", "Share or save", "Copy the deal")
	friend.Clipboard = p.Clipboard
	if friend.Tap("Play with friends", "Open a game", "Paste"); friend.Cards().Now() != game.After(0) {
		t.Error("the deal differs")
	}
	p.Tap("Copy the whole game", "Save as a file")
	friend.Clipboard = p.Clipboard
	friend.Step(input.Frame{Keys: []input.Key{{Code: ebiten.KeyV, Command: true}}})
	if friend.Wait(0.1); friend.Cards().Now() != game.Now() {
		t.Error("the game differs")
	}
	for _, file := range p.Files {
		friend.Open(`{"format":1,"game":"solitaire","deal":1}`)
		friend.Stage.Receive(file)
	}
	if friend.Cards().Deal != game.Deal {
		t.Error("the file differs")
	}
	friend.Stage.Receive([]byte(p.Clipboard[:20]))
	if friend.Tap("OK"); !friend.HasHeard("cut short") || friend.Cards().Now() != game.Now() {
		t.Error("a bad code was not refused harmlessly")
	}
}

type readOnly struct{ store.Memory }

func (*readOnly) Write(string, []byte) error { return errors.New("read-only file system") }

func TestThePlayerIsToldOfDamageAndOfFailedSaves(t *testing.T) {
	saves := new(readOnly)
	_ = saves.Memory.Write("games/a.json", []byte("{"))
	p := playtest.Return(saves, playtest.Sizes[4], playtest.Touch)
	p.Tap("OK")
	p.Open(playtest.WinningDeal)
	p.PlayCards("draw")
	p.Stage.Close()
	p.PlayCards(strings.TrimPrefix(playtest.WinningLine, "draw"))
	if said := strings.Join(p.Heard, "\n"); strings.Count(said, "cannot save: read-only") != 1 || strings.Count(said, "“damaged”: games/a.json") != 1 ||
		p.Cards().Now().Status() != solitaire.Won {
		t.Error(said)
	}
}

func TestAnUnfinishedGameCanBeKeptBesideANewOne(t *testing.T) {
	p := visits()()
	p.SetUpCards("Deal", "Stock", "Menu", "Main menu")
	p.SetUpCards("Deal", "Keep it, and start the new game too", "Stock")
	if games := p.Stage.Store.Games(); len(games) != 2 || len(p.Stage.Store.Results()) != 0 {
		t.Errorf("%d games are left", len(games))
	}
}

func TestQuitIsOfferedOnlyWhereItCanWork(t *testing.T) {
	p, quit := visits()(), false
	if p.Find("Quit") != nil {
		t.Error("a page offers to quit")
	}
	p.Quit = func() { quit = true }
	if p.Tap("Settings", "Close", "Quit"); !quit {
		t.Error("Quit did nothing")
	}
}
