package scenes_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"pyramids/internal/geom"
	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
)

func is(n *graph.Node, kind string) bool { return strings.HasPrefix(string(n.ID), kind) }

func onBoard(n *graph.Node) bool { return is(n, "spot ") || is(n, "board ") }

// mayOverlap is for what is meant to: cards in the pyramid, arrows over tiles, a wobbling tile, and buttons on a note.
func mayOverlap(a, b *graph.Node) bool {
	card := func(n *graph.Node) bool {
		cards, _ := solitaire.ParseCards(string(n.ID))
		return len(cards) == 1
	}
	wobbles := onBoard(a) && onBoard(b) && a.Angle != b.Angle
	return card(a) && card(b) || wobbles || is(b, "fall ") && onBoard(a) || a.Name == text.T("Note") && b.Parent().Parent() == a.Parent()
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

func TestEverySceneFitsInEveryLanguage(t *testing.T) {
	for _, language := range playtest.Languages() {
		for _, size := range []image.Point{{800, 600}, {390, 844}, {844, 390}} {
			t.Run(fmt.Sprint(language, size), func(t *testing.T) {
				p := playtest.New(size, playtest.Touch)
				p.Speak(language)
				p.Tour(func(scene string) { checkLayout(t, p, scene, true) })
			})
		}
	}
}

func checkLayout(t *testing.T, p *playtest.Player, scene string, fingers bool) {
	screen := geom.Around(p.Stage.Size().Mul(0.5), p.Stage.Size()).Inset(-0.5, -0.5)
	checkToolbar(t, p, scene)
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

func checkToolbar(t *testing.T, p *playtest.Player, scene string) {
	screen, playing := p.Stage.Top().(*play.Screen)
	if !playing {
		return
	}
	var tools []string
	for n := range screen.Root.WithID(play.ToolbarID).Visible {
		if n.Tap != nil {
			tools = append(tools, n.Name)
		}
	}
	if len(tools) > 5 {
		t.Errorf("%s: the toolbar has %q", scene, tools)
	}
}
