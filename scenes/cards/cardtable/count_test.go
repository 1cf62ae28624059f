package cardtable_test

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
)

func TestTheCountIsReachedByEveryMeansAndIsNoHelp(t *testing.T) {
	for _, means := range []playtest.Means{playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		p := playtest.New(image.Pt(390, 844), means)
		p.Open(playtest.WinningDeal)
		game := p.Cards()
		stock := text.Cards(game.Now().Stock())
		p.Tap("Stock", "Stock", "Undo", "Undo", "Count the cards")
		if !p.HasHeard("Stock, next card first: "+text.List(stock[:2])+".") || p.HasHeard(stock[2]) || game.Helped {
			t.Errorf("%s: %q", means, p.Heard[len(p.Heard)-1])
		}
	}
}

func TestTheCountFollowsPlayBesideAWideTable(t *testing.T) {
	p, _ := sitDown(playtest.WinningDeal)
	first := text.Card(p.Cards().Now().Stock()[0])
	p.Press(ebiten.KeyC)
	p.Tap("Stock", "Stock")
	if p.Press(ebiten.KeyT); !p.HasHeard("Waste, top card first: " + first) {
		t.Error(p.Heard[len(p.Heard)-1])
	}
	if p.Tap("Close"); p.Find("Close") != nil {
		t.Error("the panel is still up")
	}
}
