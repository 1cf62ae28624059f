package cardtable_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/audio"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes/cards"
	"pyramids/scenes/cards/cardtable"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/play"
)

const dealOne = `{"format":1,"game":"solitaire","deal":1}`

func settled(t *testing.T, p *playtest.Player, table sitting) {
	t.Helper()
	p.Wait(3)
	if shown, now := table.cards.View(), table.Game().Now().View(0); !reflect.DeepEqual(shown.View, now) {
		t.Fatalf("the table shows %v, not %v", shown.View, now)
	}
	if err := table.cards.Misplaced(); err != nil {
		t.Fatal(err)
	}
}

func TestAWholeGameFromTheMenu(t *testing.T) {
	for i, means := range []playtest.Means{playtest.Mouse, playtest.Keyboard, playtest.Touch, playtest.Gamepad} {
		t.Run(string(means), func(t *testing.T) {
			p := playtest.New(playtest.Sizes[2*i%6], means)
			p.SetUpCards()
			if means != playtest.Gamepad { // which cannot type
				p.Type("Deal number", " #897,712,762")
			}
			p.Tap("Deal")
			game, line := p.Cards(), playtest.WinningLine
			if means == playtest.Gamepad {
				solution, _ := new(solver.Solver).Solve(game.Now())
				line = strings.Join(rules.Strings(solution), " ")
			}
			p.PlayCards(line) // with no pause between moves
			p.Tap("Main menu")
			if game.Now().Status() != solitaire.Won || !p.HasHeard("You won!") || !slices.Contains(p.Sounds, audio.Fanfare) {
				t.Errorf("the game is %s", game.Now().Status())
			}
			p.Await("Play solitaire")
		})
	}
}

func TestAnIllegalDropSpringsBackAndSaysWhy(t *testing.T) {
	p, table := sitDown(dealOne)
	p.Wait(2)
	p.Drag("three of clubs", "four of clubs")
	p.Drag("three of clubs", "jack of diamonds")
	p.Drag("three of clubs", "Menu")
	settled(t, p, table)
	for _, want := range []string{"3 + 4 makes 7, not 13.", "The jack of diamonds is still covered.", "makes 13 with it"} {
		if !p.HasHeard(want) {
			t.Errorf("never said %q", want)
		}
	}
	if n := len(table.Game().Played()); n != 0 {
		t.Errorf("%d moves were made", n)
	}
}

func TestTheClockStopsWhenPausedOrOutOfFocus(t *testing.T) {
	p, table := sitDown(dealOne)
	p.PlayCards("draw")
	p.Wait(2)
	p.Press(ebiten.KeyEscape)
	p.Wait(30)
	p.Tap("Resume")
	for range 900 {
		p.Step(input.Frame{Away: true})
	}
	if got := table.Game().Seconds; got < 2 || got > 2.3 {
		t.Errorf("the clock reads %.2f", got)
	}
}

func TestUndoRedoAndRestart(t *testing.T) {
	p, table := sitDown(dealOne)
	p.PlayCards("3c+Ts draw draw")
	reached := table.Game().Now()
	p.Tap("Undo")
	p.Step(input.Frame{Keys: []input.Key{{Code: ebiten.KeyZ, Command: true}}})
	if n := len(table.Game().Played()); n != 1 {
		t.Fatalf("%d moves stand", n)
	}
	p.Tap("Menu", "Restart")
	settled(t, p, table)
	p.Tap("Menu", "Redo", "Menu", "Redo")
	p.Step(input.Frame{Keys: []input.Key{{Code: ebiten.KeyZ, Command: true, Shift: true}}})
	if settled(t, p, table); table.Game().Now() != reached {
		t.Error("redo went somewhere else")
	}
}

func TestChoosingACardLightsItsPartners(t *testing.T) {
	p, table := sitDown(dealOne)
	p.Tap("queen of hearts")
	ace, three := solitaire.NewCard(solitaire.Ace, solitaire.Spades), solitaire.NewCard(3, solitaire.Clubs)
	if !table.cards.Lit(ace) || table.cards.Lit(three) {
		t.Error("the wrong cards are lit")
	}
	if p.Stage.Settings.Partners = false; table.cards.Lit(ace) {
		t.Error("the aid cannot be turned off")
	}
}

func TestArrowKeysReachEveryPlayableCard(t *testing.T) {
	p, table := sitDown(dealOne)
	random, reached := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	for range 3000 {
		p.Press([]ebiten.Key{ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown}[random.IntN(4)])
		reached[table.Focused().Name] = true
	}
	for _, c := range table.Game().Now().View(0).Playable {
		if !reached[c.Name()] || !p.HasHeard(c.Name()+", row 7") {
			t.Errorf("never reached and read out %v", c)
		}
	}
}

func TestAnIdleTableRedrawsOnlyForTheClock(t *testing.T) {
	p, _ := sitDown(dealOne)
	p.PlayCards("3c+Ts")
	p.Wait(5)
	redraws := 0
	for range 300 {
		if p.Step(input.Frame{}) {
			redraws++
		}
	}
	if redraws != 10 {
		t.Errorf("%d redraws in ten seconds", redraws)
	}
}

func TestNoStormLosesACard(t *testing.T) {
	moves := 0
	for seed := range uint64(60) {
		p, table := sitDown(playtest.WinningDeal)
		random := rand.New(rand.NewPCG(seed, 0))
		for range 250 {
			p.Storm(random)
		}
		moves += len(table.Game().Played())
		p.Stage.Home(table.Screen)
		p.Press(ebiten.KeyD) // which takes over, if the solver is playing
		p.Step(input.Frame{Away: true})
		p.Stage.Top().Core().Cancel()
		settled(t, p, table)
	}
	if moves < 30 {
		t.Errorf("the storm made only %d moves", moves)
	}
}

func TestTheStockShowsItsRedealsThroughTheLastPass(t *testing.T) {
	p, table := sitDown(dealOne)
	for _, want := range []string{"3 left", "2 left", "1 left", "Spent"} {
		if p.PlayCards(strings.Repeat("draw ", 24)); table.cards.EmptyStock() != want {
			t.Errorf("the stock says %q, not %q", table.cards.EmptyStock(), want)
		}
		p.Tap("Stock")
	}
	if settled(t, p, table); len(table.Game().Played()) != 4*24+3 || !p.HasHeard("No redeals are left.") {
		t.Error(table.Game().Played())
	}
}

func TestTheFocusStaysAmongTheCards(t *testing.T) {
	p, table := sitDown(playtest.WinningDeal)
	p.Means = playtest.Keyboard
	for _, move := range strings.Fields(playtest.WinningLine)[:50] {
		if p.PlayCards(move); !strings.Contains(table.Focused().Name, " of ") && table.Focused().Name != "Stock" {
			t.Fatalf("after %s, Enter would press %s", move, table.Focused().Name)
		}
	}
}

// sitting is a table and the screen that it stands in.
type sitting struct {
	*play.Screen
	cards *cardtable.Table
}

func (s sitting) Game() *solitaire.Game { return local.Unveil(s.Seat()).(match.Cards).Game }

func sitDown(record string) (*playtest.Player, sitting) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.Open(record)
	return p, onTop(p)
}

func onTop(p *playtest.Player) sitting {
	screen := p.Stage.Top().(*play.Screen)
	return sitting{screen, screen.Table().(*cards.Table).Table}
}
