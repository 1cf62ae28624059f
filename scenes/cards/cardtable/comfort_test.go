package cardtable_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
)

func TestUndoTakesAnAutomaticDrawBackWithItsCauseAfterAReloadToo(t *testing.T) {
	saves := new(store.Memory)
	p := playtest.Return(saves, playtest.Sizes[0], playtest.Mouse)
	p.Tap("Settings", "Show: Comfort", "Draw by itself")
	p.Open(playtest.WinningDeal)
	p.PlayCards("draw draw Kc As+Qh")
	expect := func(moves string) {
		t.Helper()
		if got := p.Cards().Record().Moves; !slices.Equal(got, strings.Fields(moves)) {
			t.Fatalf("the moves are %v", got)
		}
	}
	expect("draw draw Kc draw As+Qh")
	p.Stage.Close()
	p = playtest.Return(saves, playtest.Sizes[0], playtest.Mouse)
	p.Tap("Continue solitaire", "Undo", "Undo")
	expect("draw draw")
	p.Tap("Menu", "Redo")
	expect("draw draw Kc draw")
	p.Tap("Undo", "Stock", "Stock", "Undo")
	expect("draw draw draw")
}

func TestOneTapMakesOnlyAnOnlyPair(t *testing.T) {
	p, table := sitDown(`{"format":1,"game":"solitaire","deal":2}`)
	p.Tap("Menu", "Settings", "Show: Comfort", "One-tap pairs", "Close", "Resume", "five of diamonds", "four of spades")
	if got := table.Game().Record().Moves; !slices.Equal(got, []string{"4s+9d"}) {
		t.Error(got)
	}
	p.Open(dealOne)
	if p.Tap("queen of hearts"); p.Cards().Started() {
		t.Error("a card with two partners chose one")
	}
}

func TestTheLayoutAndTheClockFollowTheirSettings(t *testing.T) {
	for _, size := range playtest.Sizes {
		p := playtest.New(size, playtest.Touch)
		p.Open(dealOne)
		onRight := func() bool { return p.Where("Stock").X > p.Stage.Size().X/2 }
		density, right := p.Stage.Density(), onRight()
		p.Tap("Menu", "Settings", "Show: Comfort", "Left-handed", "Hide the clock", "Larger text", "Close", "Resume")
		if p.Press(ebiten.KeyT); !right || onRight() || p.HasHeard("Time: ") || !p.HasHeard("Moves: 0.") || p.Stage.Density() < 1.19*density {
			t.Errorf("%v: %s", size, p.Heard[len(p.Heard)-1])
		}
	}
}
