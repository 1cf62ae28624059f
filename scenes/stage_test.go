package scenes_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/internal/playtest"
	"pyramids/scenes/graph"
	"pyramids/scenes/input"
	"pyramids/scenes/ui"
)

func onBoard(n *graph.Node) bool {
	return strings.HasPrefix(n.Name, "Spot ") || strings.HasSuffix(n.Name, " on the board")
}

// mayOverlap is for what is meant to: cards in the pyramid, arrows over tiles, a wobbling tile, and buttons on a note.
func mayOverlap(a, b *graph.Node) bool {
	card := func(n *graph.Node) bool { return strings.Contains(n.Name, " of ") }
	wobbles := onBoard(a) && onBoard(b) && a.Angle != b.Angle
	return card(a) && card(b) || wobbles || strings.HasPrefix(b.Name, "Fall ") && onBoard(a) || a.Name == "Note" && b.Parent().Parent() == a.Parent()
}

func TestEverySceneFitsEveryScreen(t *testing.T) {
	for _, size := range append(slices.Clone(playtest.Sizes), image.Pt(360, 640), image.Pt(768, 1024), image.Pt(667, 375)) {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			p := playtest.New(size, playtest.Touch)
			p.Quit = func() {}
			p.Tour(func(scene string) { checkLayout(t, p, scene, slices.Contains(playtest.Sizes, size)) })
		})
	}
	for _, size := range []image.Point{{1280, 800}, {800, 600}, {390, 844}, {844, 390}} {
		t.Run(fmt.Sprint(size, " large and left-handed"), func(t *testing.T) {
			p := playtest.New(size, playtest.Touch)
			p.Stage.Settings.LargeText, p.Stage.Settings.LeftHanded = true, true
			p.Tour(func(scene string) { checkLayout(t, p, scene, true) })
		})
	}
}

func checkLayout(t *testing.T, p *playtest.Player, scene string, fingers bool) {
	screen := geom.Around(p.Stage.Size().Mul(0.5), p.Stage.Size()).Inset(-0.5, -0.5)
	var seen []*graph.Node
	for n := range p.Stage.Top().Core().Root.Visible {
		if n.Name == "" {
			continue
		}
		box := n.Bounds()
		scrolls := n.Scroller() != nil && n.Scroll == nil
		if box.X < screen.X || box.Right() > screen.Right() || !scrolls && (box.Y < screen.Y || box.Bottom() > screen.Bottom()) {
			t.Errorf("%s: %q is off the screen at %.0f", scene, n.Name, box)
		}
		if least := min(box.W, box.H) * p.Stage.Density(); fingers && n.Tap != nil && !onBoard(n) && least < ui.Touch-0.01 {
			t.Errorf("%s: %q is only %.1f points", scene, n.Name, least)
		}
		for _, other := range seen {
			if other.Scroller() == n.Scroller() || n.Scroll != nil || other.Scroll != nil {
				if box.Inset(0.6, 0.6).Overlaps(other.Bounds()) && !mayOverlap(other, n) {
					t.Errorf("%s: %q overlaps %q", scene, n.Name, other.Name)
				}
			}
		}
		seen = append(seen, n)
	}
}

func TestTheScaleFactorSharpensWithoutShrinking(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	for _, scale := range []float64{1, 1.5, 2} {
		p.Stage.Resize(image.Pt(int(800*scale), int(600*scale)), scale)
		if p.Stage.Density() != scale || p.Stage.Size() != geom.V(800, 600) {
			t.Errorf("at %v: density %v, size %v", scale, p.Stage.Density(), p.Stage.Size())
		}
		p.Tap("Settings", "Close")
	}
}

func TestSettingsAndShortcuts(t *testing.T) {
	p := playtest.New(playtest.Sizes[5], playtest.Keyboard)
	p.Tap("Settings", "Reduced motion", "Animation: Fast", "Effects")
	p.Press(ebiten.KeyArrowLeft, ebiten.KeyF11)
	if s := p.Stage.Settings; !s.ReducedMotion || s.Speed <= 1 || p.Volume != 0.7 || !p.Fullscreen {
		t.Errorf("%+v", s)
	}
	if p.Press(ebiten.KeyM); p.Volume != 0 {
		t.Error("M does not mute")
	}
	p.Press(ebiten.KeyEscape)
	p.Await("Play solitaire")
}

func TestABadDealNumberSaysWhy(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.Tap("Play solitaire")
	p.Type("Deal number", "12x")
	if p.Tap("Deal"); !p.HasHeard(`"12x" is not a deal number`) {
		t.Error(p.Heard)
	}
	p.Tap("Deal number")
	p.Press(ebiten.KeyEnd, ebiten.KeyBackspace, ebiten.KeyHome)
	p.Step(input.Frame{Edit: &input.Edit{Before: "3", After: "12"}})
	if p.Press(ebiten.KeyEnter); p.Cards().Deal != 312 {
		t.Error(p.Cards().Deal)
	}
}

func TestAStormFromTheMenuLeavesTheGamePlayable(t *testing.T) {
	for seed := range uint64(10) {
		p, random := playtest.New(playtest.Sizes[0], playtest.Mouse), rand.New(rand.NewPCG(seed, 1))
		for range 2500 {
			p.Storm(random)
		}
		p.Stage.Resize(playtest.Sizes[0], 1)
		p.Stage.Settings.AutoDraw, p.Stage.Settings.OneTap = false, false
		p.Open(playtest.WinningDeal)
		if p.PlayCards("draw draw Kc"); len(p.Cards().Played()) != 3 {
			t.Errorf("seed %d: played %v", seed, p.Cards().Played())
		}
	}
}
