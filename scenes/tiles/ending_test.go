package tiles_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/tiles"
)

func TestAnyPressSkipsTheCeremonyAndDoesNothingElse(t *testing.T) {
	for _, means := range allMeans {
		p := playtest.New(playtest.Sizes[0], means)
		p.Menu.Open(playtest.LostDuel())
		p.Await("Skip")
		ceremony, game := p.Stage.Top(), p.Tiles()
		for range 3 {
			switch at := p.Stage.Size().Sub(geom.V(p.Stage.Size().X*0.6, 40)); means { // where Rematch comes up
			case playtest.Keyboard:
				p.Press(ebiten.KeyEnter)
			case playtest.Gamepad:
				p.Push(ebiten.StandardGamepadButtonRightBottom)
			default:
				p.Point(input.Press, at)
				p.Point(input.Release, at)
			}
			p.Wait(0.1)
		}
		if p.Stage.Top() != ceremony || p.Find("Rematch") == nil || p.Find("Review with the coach") == nil || p.Find("Replay") != nil || !p.HasHeard(" wins") {
			t.Fatalf("%s: heard %q", means, p.Heard)
		}
		if frames := framesDrawn(p); frames > 0 {
			t.Errorf("%s: a finished ceremony drew %d frames", means, frames)
		}
		if p.Tap("Close", "Results", "Rematch"); p.Tiles() == game {
			t.Errorf("%s: there was no rematch", means)
		}
	}
}

func TestSixPlayersAreAllNamedOnASmallPhone(t *testing.T) {
	p, e := playtest.New(image.Pt(360, 640), playtest.Touch), newEye()
	game := playtest.Crowded(true)
	p.Menu.Open(game)
	p.FinishTiles()
	p.Await("Rematch")
	seen := strings.Join(e.look(p), " ")
	for _, player := range text.Players(game.Seats) {
		if !strings.Contains(seen, strings.Fields(player.Name)[0]) {
			t.Errorf("%s is not in %q", player.Name, seen)
		}
	}
}

func TestARivalGreetsOnceAndHasTheLastWord(t *testing.T) {
	p, voice := playtest.New(playtest.Sizes[0], playtest.Mouse), text.RivalVoice(journey.Rival(1))
	p.Stage.Push(tiles.Match(p.Stage, 1))
	game := p.Tiles()
	p.FinishTiles()
	p.Await("Rematch", "Map")
	want, unwanted := voice.Gloat, voice.Concession
	if game.Now().Winner() == 0 {
		want, unwanted = unwanted, want
	}
	if timesHeard(p, voice.Greeting) != 1 || timesHeard(p, want) != 1 || p.HasHeard(unwanted) || p.HasHeard("Player 1, place") {
		t.Errorf("heard %q", p.Heard)
	}
	if p.Stage.Outlook().Stretch != 1 {
		t.Error("the ceremony has left the stretch")
	}
	if p.Stage.Home(); p.Stage.Outlook().Stretch != 0 {
		t.Error("the stretch stays behind the menu")
	}
}

func TestAPuzzleStatesItsStarsUntilTheFirstMove(t *testing.T) {
	p, e := playtest.New(playtest.Sizes[0], playtest.Mouse), newEye()
	p.OpenLevel(journey.Bank(1, rules.Flaming)[4])
	if p.Wait(1); !slices.Contains(e.look(p), "No hint") || !p.HasHeard("Two: No hint.") || p.Stage.Outlook().Stretch != 1 {
		t.Fatalf("saw %q, and heard %q", e.look(p), p.Heard)
	}
	p.PlayTile(p.Tiles().Now().Moves()[0])
	if p.Wait(0.2); slices.Contains(e.look(p), "No hint") {
		t.Error("the terms outlast the first move")
	}
}
