package menu_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/play"
)

// toDeadEnd plays a deal that could have been won.
func toDeadEnd(p *playtest.Player) {
	lost := playtest.Lost()
	p.Menu.Start(solitaire.NewGame(lost.Deal, lost.Options))
	for _, move := range lost.Record().Moves {
		if !solver.Stuck(p.Cards().Now()) {
			p.PlayCards(move)
		}
	}
	p.Await("Review")
}

func TestTwoWindowsOnOneGame(t *testing.T) {
	saves := new(store.Memory)
	a := playtest.Return(saves, playtest.Sizes[0], playtest.Mouse)
	a.Open(playtest.WinningDeal)
	a.PlayCards("draw draw")
	a.Stage.Close()
	b := playtest.Return(saves, playtest.Sizes[0], playtest.Mouse)
	b.Tap("Continue solitaire")
	b.PlayCards("Kc")
	b.Stage.Close()
	if a.Wait(12); len(a.Cards().Played()) != 3 || !a.HasHeard("moved on in another window") || a.Find("king of clubs") != nil {
		t.Fatal("the idle window did not follow", a.Cards().Played())
	}

	a.PlayCards("As+Qh")
	b.Press(ebiten.KeyD)
	a.Stage.Close()
	b.Stage.Close()
	if a.Wait(2); len(a.Stage.Store.Games()) != 2 {
		t.Error("both have moved, and both games are not kept")
	}
}

func TestADeadEndIsKeptUntilItIsGivenUp(t *testing.T) {
	visit := visits()
	toDeadEnd(visit())
	p := visit()
	if p.Tap("Continue solitaire", "Undo"); len(p.Stage.Store.Results()) != 0 {
		t.Fatal("the dead end was counted")
	}
	p.Tap("Menu", "Show me the win", "Go back")
	p.Await("Main menu")
	if results := p.Stage.Store.Results(); len(results) != 0 || len(p.Stage.Store.Games()) != 0 {
		t.Fatalf("%+v", results)
	}
	toDeadEnd(p)
	p.Tap("New deal")
	if results := p.Stage.Store.Results(); len(results) != 1 || results[0].Cards.Won {
		t.Errorf("%+v", results)
	}
}

func TestWatchingTheDailyThreeTimesIsOneHelpedWin(t *testing.T) {
	p := visits()()
	p.Tap("Daily", "Play the deal")
	line := p.Cards()
	p.Tap("Menu", "Show me the win", "Take help", "Calendar")
	for range 3 {
		p.Tap("Play the deal")
		p.PlayCards(strings.Join(line.Record().Moves, " "))
		p.Tap("Calendar")
	}
	p.Tap("Close", "Statistics")
	if s := stats.Summarise(p.Stage.Store.Results()).Overall; s.Score != (stats.Score{Played: 1, Helped: 1}) || s.Streak != 0 || !p.HasHeard("Daily deals") {
		t.Errorf("%+v", s)
	}
}

func TestTheIndicatorShowsNoVerdictUntilItHasCountedAsHelp(t *testing.T) {
	p := visits()()
	p.SetUpCards("Deal", "Stock")
	game, screen := p.Cards(), p.Stage.Top()
	showsVerdict := func() bool {
		p.Wait(1)
		screen.Key(input.Key{Code: ebiten.KeyT})
		return strings.Contains(p.Heard[len(p.Heard)-1], "Winnable: ")
	}
	p.Tap("Menu", "Settings", "Show: Aids", "Show if winnable", "Close")
	if showsVerdict() || game.Helped {
		t.Error("behind a dialog:", p.Heard[len(p.Heard)-1], game.Helped)
	}
	if p.Tap("Resume"); showsVerdict() || game.Helped {
		t.Error("unasked:", p.Heard[len(p.Heard)-1], game.Helped)
	}
	p.Tap("Menu", "Show if winnable")
	if !showsVerdict() || !game.Helped {
		t.Error("in play:", p.Heard[len(p.Heard)-1], game.Helped)
	}
}

func TestAGameWithNoMoveIsContinuedOrLeftForNothing(t *testing.T) {
	visit := visits()
	p := visit()
	p.SetUpCards("Deal")
	deal := p.Cards().Deal
	p = visit()
	if p.Tap("Continue solitaire"); p.Cards().Deal != deal {
		t.Fatal("another deal")
	}
	p.Tap("Menu", "Main menu")
	p.SetUpCards("Deal")
	if p.Cards().Deal == deal || len(p.Stage.Store.Games()) != 1 || len(p.Stage.Store.Results()) != 0 {
		t.Error("leaving it cost something")
	}
}

func TestNewAfterADailyFollowsTheChosenRules(t *testing.T) {
	p := visits()()
	p.SetUpCards("Clear: The pyramid", "Redeals: 1", "Close", "Daily", "Play the deal", "New deal")
	if got := p.Cards().Options; got != (solitaire.Options{Win: solitaire.Relaxed, Redeals: 1}) {
		t.Errorf("%+v", got)
	}
}

func TestAPastedGameIsNotSavedByAComputersMove(t *testing.T) {
	p := visits()()
	p.Open(`{"format":1,"game":"flaming","deal":4,"seats":[{"level":"novice"},{"colour":1}]}`)
	if p.Await("Hint"); len(p.Tiles().Played()) == 0 || len(p.Stage.Store.Games()) != 0 {
		t.Fatal("saved too soon")
	}
	if p.PlayTile(playtest.Careful(p.Tiles().Now())); len(p.Stage.Store.Games()) != 1 {
		t.Error("not saved")
	}
}

func TestATypedDealNumberPromisesNothing(t *testing.T) {
	p := visits()()
	p.SetUpCards()
	p.Type("Deal number", "7")
	if words := strings.Join(p.Stage.Top().(*scenes.Page).Words(), " "); strings.Contains(words, "always be won") || !strings.Contains(words, "may not be winnable") {
		t.Error(words)
	}
}

func TestResetCountsAfresh(t *testing.T) {
	saves := new(store.Memory)
	a, b := playtest.Return(saves, playtest.Sizes[0], playtest.Mouse), playtest.Return(saves, playtest.Sizes[0], playtest.Mouse)
	lose := func() {
		b.Menu.Start(solitaire.NewGame(1, solitaire.DefaultOptions()))
		b.Tap("Stock", "New deal", "New deal")
		b.Stage.Close()
	}
	lose()
	a.Tap("Statistics", "Show: Recent")
	lose()
	a.Tap("Reset statistics")
	lose()
	if a.Tap("Reset"); !a.HasHeard("All 2 results") || len(a.Stage.Store.Results()) != 1 {
		t.Error(a.Heard[len(a.Heard)-1], len(a.Stage.Store.Results()))
	}
}

func TestABackupFromSettingsRestoresFromSettings(t *testing.T) {
	p, other := visits()(), visits()()
	p.SetUpCards("Deal: Hard", "Deal", "Stock", "Menu", "Settings", "Back up")
	for _, file := range p.Files {
		other.Chosen = file[:len(file)/2]
		if other.Tap("Settings", "Restore", "OK"); !other.HasHeard("cut short") || len(other.Stage.Store.Games()) != 0 {
			t.Error("half a backup was not refused")
		}
		other.Chosen = file
		other.Tap("Restore", "OK", "Close", "Continue solitaire")
	}
	if len(other.Cards().Played()) != 1 || other.Stage.Settings.Grade != rules.Hard {
		t.Error("the game or the settings did not arrive")
	}
}

func TestARefusalInALessonGivesWayToTheInstruction(t *testing.T) {
	p := visits()()
	p.Tap("Tutorial", "Matching and weight")
	note := p.Stage.Top().(*play.Screen).Note
	instruction := note.Text()
	for _, then := range []func(){func() { p.Wait(5) }, func() { p.Tap("green wood 20") }} {
		if p.Tap("Spot 1,1"); note.Text() == instruction {
			t.Fatal("nothing was refused")
		}
		if then(); note.Text() != instruction {
			t.Errorf("the note says %q", note.Text())
		}
	}
}
