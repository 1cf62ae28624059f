package cards_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes/cards"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/play"
	"pyramids/sprites"
	"pyramids/sprites/texture"
)

func awaitNote(p *playtest.Player, words string) {
	p.Until(words, func() bool {
		screen, seated := p.Stage.Top().(*play.Screen)
		return seated && screen.Settled() && strings.Contains(screen.Note.Text(), words) && p.HasHeard(screen.Note.Text())
	})
}

// timesPainted counts a glyph on the top screen.
func timesPainted(p *playtest.Player, glyph sprites.Glyph) (times int) {
	var cache texture.Cache
	var wanted texture.Key
	cache.Begin(texture.Unhurried)
	canvas := graph.NewCanvas(ebiten.NewImage(1, 1).SubImage(image.Rectangle{}).(*ebiten.Image), &cache, 0.1)
	canvas.Watch(func(m graph.Mark) bool {
		wanted = m.Art
		return false
	})
	canvas.Glyph(glyph, geom.Vec{}, 20, sprites.White)
	canvas.Watch(func(m graph.Mark) bool {
		if m.Art == wanted {
			times++
		}
		return false
	})
	for n := range p.Stage.Top().Core().Root.Visible {
		if n.Paint != nil {
			n.Paint(canvas)
		}
	}
	return times
}

func TestAReviewIsSteppedThroughAndSpokenByAnyMeans(t *testing.T) {
	for _, means := range []playtest.Means{playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		p, lost := playtest.New(image.Pt(360, 640), means), playtest.Lost()
		whole := slices.Clone(lost.Played())
		p.Menu.Open(lost)
		p.Tap("Review")
		awaitNote(p, "lost it")
		fork := len(p.Cards().Played())
		p.Tap("Guide")
		awaitNote(p, "to go.")
		if line := p.Cards().Played(); len(line) != fork+1 || line[fork] == whole[fork] {
			t.Fatalf("%s: the better line is %v", means, line[fork:])
		}
		p.Tap("Next", "Previous", "Previous")
		awaitNote(p, "lost it")
		if p.Tap("Try again from here"); !slices.Equal(lost.Played(), whole[:fork]) {
			t.Errorf("%s: went back to move %d, not %d", means, len(lost.Played()), fork)
		}
	}
}

func TestACardDeepInTheWasteIsLitInTheTrayAlone(t *testing.T) {
	const moves = "Ks draw draw 6d+7c Ad+Qd draw 3d+Tc 4h+9d As+Qh draw Kh draw draw draw 2s+Js draw 3c+Th draw draw Kd draw draw 3s+Ts"
	game := solitaire.NewGame(3, solitaire.Options{Win: solitaire.Classic, Redeals: 3})
	for word := range strings.FieldsSeq(moves) {
		legal := game.Now().Moves()
		if _, err := game.Play(legal[slices.IndexFunc(legal, func(m solitaire.Move) bool { return m.String() == word })]); err != nil {
			t.Fatal(err)
		}
	}
	p := playtest.New(image.Pt(1280, 800), playtest.Mouse)
	p.Stage.Push(cards.Review(p.Stage, game))
	awaitNote(p, "In the stock and waste only neighbours can pair")
	if p.Wait(1); timesPainted(p, sprites.Star) != 6 {
		t.Errorf("%d stars for the six cards that are named", timesPainted(p, sprites.Star))
	}
}

func TestABetterMoveThatWaitsForKingsSaysSoAndIsLit(t *testing.T) {
	p, level := playtest.New(image.Pt(1280, 800), playtest.Mouse), journey.Bank(1, rules.Solitaire)[0]
	p.OpenLevel(level)
	p.Fail(level)
	p.Tap("Show why")
	awaitNote(p, "Better: kings first, then pairing")
	if p.Wait(1); timesPainted(p, sprites.Check) < 2 {
		t.Error("the pair is not lit")
	}
}
