package tiles_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/play"
	"pyramids/scenes/tiles"
)

func note(p *playtest.Player) string { return p.Stage.Top().(*play.Screen).Note.Text() }

func awaitNote(p *playtest.Player, words string) {
	p.Until(words, func() bool { return strings.Contains(note(p), words) && p.HasHeard(words) })
}

func TestAReviewStepsThroughBothLinesByAnyMeans(t *testing.T) {
	for _, means := range []playtest.Means{playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		p, lost := playtest.New(playtest.Sizes[0], means), playtest.LostDuel()
		whole := slices.Clone(lost.Played())
		p.Stage.Push(tiles.Review(p.Stage, lost, []rules.Seat{0}))
		awaitNote(p, "(crossed)")
		fork := len(p.Tiles().Played())
		press := func(name string, button ebiten.StandardGamepadButton) {
			if means == playtest.Gamepad {
				p.Push(button)
			} else {
				p.Tap(name)
			}
		}
		press("Guide", ebiten.StandardGamepadButtonRightTop)
		awaitNote(p, "With the better move")
		if played := p.Tiles().Played(); len(played) <= fork || played[fork] == whole[fork] {
			t.Fatalf("the better line is %v", played[fork:])
		}
		press("Next", ebiten.StandardGamepadButtonLeftRight)
		press("Previous", ebiten.StandardGamepadButtonLeftLeft)
		press("Guide", ebiten.StandardGamepadButtonRightTop)
		awaitNote(p, "As played")
		if played := p.Tiles().Played(); len(played) <= fork || !slices.Equal(played, whole[:len(played)]) || !slices.Equal(lost.Played(), whole) {
			t.Errorf("back on the game's line, it has %v", played)
		}
	}
}

func TestTheGraphGoesAnywhereAndIsThenLeftThere(t *testing.T) {
	p, lost := playtest.New(playtest.Sizes[0], playtest.Mouse), playtest.LostDuel()
	p.Stage.Push(tiles.Replay(p.Stage, lost, 0))
	p.Tap("Review")
	p.Await("Chance of winning")
	graph := p.Find("Chance of winning").Bounds()
	p.Point(input.Press, graph.At(0.9, 0.1))
	p.Point(input.Move, graph.At(0, 0.1))
	p.Point(input.Release, graph.At(0, 0.1))
	p.Await("Guide")
	if played := p.Tiles().Played(); len(played) != 0 || !strings.Contains(note(p), "Turn 1: your chance") {
		t.Errorf("after %d moves: %s", len(played), note(p))
	}
}
