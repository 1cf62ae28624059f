package cardtable_test

import (
	"strings"
	"testing"

	"pyramids/internal/stats"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// dealWithPar finds a deal that needs exactly so many redeals, and a line that uses them.
func dealWithPar(variant solitaire.Variant, par int) (rules.Deal, string) {
	for deal := rules.Deal(1); ; deal++ {
		options := variant.Options()
		options.Unlimited = false
		for options.Redeals = 0; options.Redeals <= par; options.Redeals++ {
			if line, ok := new(solver.Solver).Solve(solitaire.Start(solitaire.Shuffle(deal), options)); ok {
				if options.Redeals == par {
					return deal, strings.Join(rules.Strings(line), " ")
				}
				break
			}
		}
	}
}

func TestMedalsAndNews(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	win := func(variant solitaire.Variant, deal rules.Deal, medal stats.Medal, news string, play func()) {
		t.Helper()
		p.Menu.Start(solitaire.NewGame(deal, variant.Options()))
		play()
		p.Await("Main menu")
		results := p.Stage.Store.Results()
		if got := results[len(results)-1].Cards; got.Earned() != medal || got.Score < 1150 || !strings.Contains(p.Heard[len(p.Heard)-1], news) {
			t.Errorf("%v: %+v, %q", variant, got, p.Heard[len(p.Heard)-1])
		}
	}
	deal, line := dealWithPar(solitaire.ClassicPyramid, 1)
	wasted := strings.Repeat("draw ", 24) + "redeal "
	win(solitaire.ClassicPyramid, deal, stats.Silver, "needs only 1 redeal. Your first win at Classic! Score: 1290.", func() { p.PlayCards(wasted + line) })
	win(solitaire.ClassicPyramid, deal, stats.Gold, "first gold at Classic! Your best time yet. Your fewest moves yet. 2 wins in a row", func() { p.PlayCards(line) })

	deal, line = dealWithPar(solitaire.Tut, 2)
	win(solitaire.Tut, deal, stats.Gold, "this deal needs 2 redeals", func() { p.PlayCards(line) })

	deal, line = dealWithPar(solitaire.Giza, 0)
	win(solitaire.Giza, deal, stats.Gold, "Won without undo.", func() { p.PlayCards(line) })
	win(solitaire.Giza, deal, stats.Silver, "For gold, win without undo.", func() {
		p.PlayCards(strings.Fields(line)[0])
		p.Tap("Undo")
		p.PlayCards(line)
	})
}

func TestBronzeIsAMomentAndIsKeptWhateverFollows(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.Menu.Start(playtest.BronzeDeal())
	p.PlayFirstMoves(solitaire.State.PyramidCleared)
	if p.Wait(2); !p.HasHeard("earns a bronze medal") {
		t.Error("clearing the pyramid went unremarked")
	}
	p.Tap("Menu", "Restart", "New deal", "New deal")
	if results := p.Stage.Store.Results(); len(results) != 1 || results[0].Cards.Won || results[0].Cards.Earned() != stats.Bronze {
		t.Errorf("%+v", results)
	}
}

func TestTheScoreCanBeHidden(t *testing.T) {
	p, _ := sitDown(playtest.WinningDeal)
	p.Stage.Settings.HideScore = true
	p.PlayCards(playtest.WinningLine)
	if p.Await("Main menu"); p.HasHeard("core") {
		t.Error(p.Heard)
	}
}

func TestASlowHintShowsThatItIsThinking(t *testing.T) {
	p, _ := sitDown(`{"format":1,"game":"solitaire","rules":{"redeals":1},"deck":"Qs 5h 7d 5d 8d Kd Jd Kh Ks Ac 4s Ts 2c 2s Qc 6s Js Td 7s 6h Jh 4h ` +
		`9c Qh Kc 2d 4c 5c Tc 8c 5s Qd Ah 8h Th 3s 9s 4d 9d Jc Ad As 9h 3d 8s 3c 3h 7c 7h 2h 6c 6d"}`)
	p.Tap("Hint")
	if p.Await("Another deal"); !p.HasHeard("The solver is thinking") {
		t.Error(p.Heard)
	}
}
