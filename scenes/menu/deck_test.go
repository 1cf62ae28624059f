package menu_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/rules/solitaire"
)

var (
	ownCards   = solitaire.Shuffle(2)
	smallPhone = image.Pt(360, 640)
)

func pasteDeck(p *playtest.Player, deck string) {
	p.Clipboard = deck
	p.Tap("Paste")
	p.Wait(0.5)
}

func wantDeck(t *testing.T, p *playtest.Player, want string) {
	t.Helper()
	if got := p.Stage.Settings.OwnDeck; got != want {
		t.Fatalf("the deck is %q, want %q", got, want)
	}
}

func TestABadPasteMustBeSeenBeforeTheOldDeckIsSolved(t *testing.T) {
	p := playtest.New(smallPhone, playtest.Touch)
	p.SetUpCards("Your own deck")
	pasteDeck(p, ownCards.String())
	pasteDeck(p, "Jx"+solitaire.Shuffle(3).String()[2:])
	if p.Ready("Solve it") || !p.HasHeard(`"Jx" is not a card`) {
		t.Fatal("the typo can be missed")
	}
	p.Tap("OK")
	wantDeck(t, p, ownCards.String())
	if paste := p.Find("Paste"); paste.Bounds().Bottom() > p.Find("Solve it").Bounds().Y {
		t.Error("Paste is out of view")
	}
}

func TestAnyEnteredCardCanBeReplaced(t *testing.T) {
	swapped := ownCards
	swapped[2], swapped[51] = swapped[51], swapped[2]
	for _, size := range []image.Point{smallPhone, {1280, 800}} {
		for _, p := range []*playtest.Player{playtest.New(size, playtest.Touch), playtest.New(size, playtest.Keyboard), playtest.New(size, playtest.Gamepad)} {
			p.SetUpCards("Your own deck")
			pasteDeck(p, ownCards.String())
			p.Tap("card 24 of the stock, from its top", ownCards[2].Name())
			wantDeck(t, p, swapped.String())
			p.Tap("Undo")
			wantDeck(t, p, ownCards.String())
		}
	}
}

func TestBackspaceTakesOutTheChosenOrTheLastCard(t *testing.T) {
	p := playtest.New(smallPhone, playtest.Touch)
	p.Stage.Settings.OwnDeck = "As 2d 3h 4c"
	p.SetUpCards("Your own deck")
	p.Press(ebiten.KeyBackspace)
	wantDeck(t, p, "As 2d 3h")
	p.Tap("Check", "row 2, card 1 from the left")
	p.Press(ebiten.KeyBackspace, ebiten.KeyT)
	wantDeck(t, p, "As -- 3h")
	if !p.HasHeard("Row 2: no card, three of hearts") || !p.HasHeard("Stock. Row 1:") {
		t.Error("the deck was not read out")
	}
}

func TestAPasteWithARepeatKeepsTheRest(t *testing.T) {
	words, saves := strings.Fields(ownCards.String()), new(store.Memory)
	p := playtest.Return(saves, smallPhone, playtest.Touch)
	p.SetUpCards("Your own deck")
	pasteDeck(p, strings.Join(slices.Insert(slices.Clone(words), 9, words[8]), " "))
	wantDeck(t, p, ownCards.String())
	p.Tap("OK")
	words[30] = words[4]
	pasteDeck(p, strings.Join(words, " "))
	if !p.HasHeard("more than once: " + ownCards[4].Name()) {
		t.Error("the repeat was not named")
	}
	p.Stage.Close()
	p = playtest.Return(saves, smallPhone, playtest.Touch)
	p.SetUpCards("Your own deck", ownCards[30].Name())
	wantDeck(t, p, ownCards.String())
}

func TestEveryVariantShowsAllItsCards(t *testing.T) {
	for _, variant := range solitaire.Variants() {
		p := playtest.New(smallPhone, playtest.Touch)
		p.Stage.Settings.Solitaire, p.Stage.Settings.OwnDeck = variant.Options(), ownCards.String()
		p.SetUpCards("Your own deck")
		var shown []string
		for n := range p.Stage.Top().Core().Root.Visible {
			if strings.HasPrefix(string(n.ID), "place ") {
				shown = append(shown, n.Value())
			}
		}
		if len(shown) != solitaire.DeckSize || shown[0] != ownCards[0].Name() {
			t.Errorf("%v shows %v", variant, shown)
		}
	}
}
