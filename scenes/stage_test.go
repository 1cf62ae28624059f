package scenes_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/internal/testing/playtest"
	"pyramids/scenes/kit/input"
)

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
	p.Tap("Settings", "Show: Picture", "Reduced motion", "Animation: Fast", "Show: Sound", "Effects")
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
	p.SetUpCards()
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

func TestABadDealNumberCanBeCorrectedAtOnce(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Keyboard)
	p.SetUpCards()
	p.Type("Deal number", "12x")
	p.Press(ebiten.KeyEnter, ebiten.KeyBackspace)
	p.Wait(1)
	if p.Press(ebiten.KeyEnter); p.Cards().Deal != 12 {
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
