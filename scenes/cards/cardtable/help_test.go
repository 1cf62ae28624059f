package cardtable_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

func winnable(s solitaire.State) bool {
	_, ok := new(solver.Solver).Solve(s)
	return ok
}

func TestNewDealsAreWinnableAndGraded(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.SetUpCards("Deal: Hard", "Redeals: 1", "Deal")
	for range 4 {
		game := p.Cards()
		if game.Grade != rules.Hard || game.Options.Redeals != 1 || !winnable(game.Now()) {
			t.Fatalf("deal %v: %+v", game.Deal, game.Notes)
		}
		p.Tap("New deal")
	}
}

func TestTheDailyDealFollowsTheLocalDate(t *testing.T) {
	daily := func(now time.Time) *solitaire.Game {
		p := playtest.New(playtest.Sizes[0], playtest.Mouse)
		p.Today = now
		p.Tap("Daily", "Play the deal")
		return p.Cards()
	}
	east := time.Date(2031, 5, 6, 0, 30, 0, 0, time.FixedZone("east", 12*3600))
	west := time.Date(2031, 5, 6, 23, 30, 0, 0, time.FixedZone("west", -11*3600))
	if game := daily(east); game.Deal != daily(west).Deal || game.Deal == daily(east.UTC()).Deal || game.Daily != "2031-05-06" || !winnable(game.Now()) {
		t.Errorf("deal %v: %+v", game.Deal, game.Notes)
	}
}

func TestFollowingOnlyHintsWins(t *testing.T) {
	p, table := sitDown(`{"format":1,"game":"solitaire","deal":2}`)
	game := table.Game()
	for game.Now().Status() == solitaire.Playing {
		p.Tap("Hint")
		p.Await("Show me the win")
		if lit := slices.DeleteFunc(game.Now().View(0).Playable, func(c solitaire.Card) bool { return !table.cards.Hinted(c) }); len(lit) > 1 || !game.Helped {
			t.Fatalf("the first step lights %v, and helped is %v", lit, game.Helped)
		}
		p.Tap("Hint")
		var lit []string
		for _, c := range game.Now().View(0).Playable {
			if table.cards.Hinted(c) {
				lit = append(lit, c.Name())
			}
		}
		if len(lit) == 0 {
			lit = []string{"Stock"}
		}
		p.Tap(lit...)
	}
	if p.Await("Main menu"); !game.Helped || !p.HasHeard("Won, with help") || !p.HasHeard("Draw a card.") {
		t.Errorf("%s, %+v", game.Now().Status(), game.Notes)
	}
}

func TestAHintWithNoWayToWinOffersToGoBack(t *testing.T) {
	p, game := playtest.New(playtest.Sizes[0], playtest.Mouse), playtest.Lost()
	game.Seek(len(game.Played()) - 12)
	p.Menu.Open(game)
	p.Tap("Hint", "Go back")
	p.Await("Show me the win")
	if next := game.After(len(game.Played()) + 1); !winnable(game.Now()) || winnable(next) || !p.HasHeard("can no longer be won") {
		t.Errorf("went back to move %d", len(game.Played()))
	}
	p.Open(`{"format":1,"game":"solitaire","deal":1,"rules":{"redeals":0}}`)
	if p.Tap("Hint", "Another deal"); !p.HasHeard("cannot be won, however") || p.Cards().Deal == 1 {
		t.Error(p.Heard)
	}
}

func TestALossIsReviewedAndCanBeTriedAgain(t *testing.T) {
	p, game := playtest.New(playtest.Sizes[0], playtest.Mouse), playtest.Lost()
	p.Menu.Open(game)
	if p.Await("Review"); game.Helped || p.HasHeard("lost it") {
		t.Fatal("the review came unasked")
	}
	p.Tap("Review")
	p.Until("the losing move", func() bool { return p.HasHeard("lost it") })
	played := len(game.Played())
	if p.Press(ebiten.KeyH); !game.Helped || len(game.Played()) != played {
		t.Fatal("a review is help, and changes no move")
	}
	p.Tap("Try again from here")
	if next := game.After(len(game.Played()) + 1); !winnable(game.Now()) || winnable(next) {
		t.Fatalf("went back to move %d", len(game.Played()))
	}
	p.Tap("Menu", "Show me the win")
	p.Wait(2)
	p.Tap("Take over")
	stopped := len(game.Played())
	if p.Wait(3); len(game.Played()) != stopped || !p.HasHeard("Better: ") {
		t.Fatal("the solver played on")
	}
	p.Tap("Menu", "Show me the win")
	if p.Await("Main menu"); game.Now().Status() != solitaire.Won || !game.Helped {
		t.Error(game.Now().Status())
	}
	if p.Tap("Play it yourself"); !p.HasHeard("earn nothing") || len(game.Played()) != 0 {
		t.Error("the player is not told how the game counts")
	}
}

func TestFruitlessDrawsAreNoticed(t *testing.T) {
	p, table := sitDown(dealOne)
	game := table.Game()
	for !solver.Fruitless(game.Now()) {
		p.PlayCards(game.Now().Moves()[0].String())
	}
	if p.Await("Review"); game.Now().Status() != solitaire.Playing || !p.HasHeard("No draw or redeal can bring") {
		t.Error(game.Now().Status())
	}
}

func TestTheStockIsOfferedToBeFinished(t *testing.T) {
	p, table := sitDown(`{"format":1,"game":"solitaire","deck":"Ks Qs As Js 2s Kh Ts 3s 9s 4s 8s 5s 7s 6s Kd Qh Ah Jh 2h Th 3h ` +
		`9h 4h 8h 5h 7h 6h Kc Ac Qc 2c Jc 3c Tc 4c 9c 5c 8c 6c 7c Ad Qd 2d Jd 3d Td 4d 9d 5d 8d 6d 7d"}`)
	for table.Game().Now().View(0).Table[0] != solitaire.NoCard {
		if p.Find("Finish") != nil {
			t.Fatal("offered too soon")
		}
		p.PlayCards(table.Game().Now().Moves()[0].String())
	}
	p.Tap("Finish")
	if p.Await("Main menu"); table.Game().Now().Status() != solitaire.Won {
		t.Error(table.Game().Now().Status())
	}
}

func TestTheIndicatorCountsAsHelp(t *testing.T) {
	p, table := sitDown(`{"format":1,"game":"solitaire","deal":1,"rules":{"redeals":0}}`)
	if p.PlayCards("draw"); table.Game().Helped {
		t.Error("helped without help")
	}
	p.Tap("Menu", "Settings", "Show: Aids", "Show if winnable", "Close", "Resume", "Menu", "Show if winnable", "Stock")
	p.Until("the verdict", func() bool { p.Press(ebiten.KeyT); return p.HasHeard("Winnable: No.") })
	if !table.Game().Helped {
		t.Error("not marked as helped")
	}
}

func TestAHintCanBeToRedeal(t *testing.T) {
	p, _ := sitDown(playtest.WinningDeal)
	beforeRedeal, _, _ := strings.Cut(playtest.WinningLine, "redeal")
	p.PlayCards(beforeRedeal)
	p.Tap("Hint")
	p.Await("Show me the win")
	if p.Tap("Hint"); !p.HasHeard("Redeal the stock.") {
		t.Error(p.Heard[len(p.Heard)-1])
	}
}

func TestAStockThatCannotBeFinishedIsNotOffered(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.Menu.Start(playtest.BronzeDeal())
	p.PlayFirstMoves(solitaire.State.OnlyStockLeft)
	if p.Wait(2); winnable(p.Cards().Now()) || p.Find("Finish") != nil {
		t.Error("Finish is offered")
	}
}

func TestAWonGamesStockIsNotSpent(t *testing.T) {
	p, table := sitDown(playtest.WinningDeal)
	if p.PlayCards(playtest.WinningLine); table.cards.EmptyStock() != "" {
		t.Error(table.cards.EmptyStock())
	}
}
