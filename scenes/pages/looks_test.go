package pages_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"pyramids/audio"
	"pyramids/internal/journey"
	"pyramids/internal/settings"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/scenes/pages"
)

var phone = image.Pt(390, 844)

// earn raises the journey's first so many stars.
func earn(t *testing.T, p *playtest.Player, stars int) {
	t.Helper()
	marks := store.Progress{}
	for i := range stars {
		star := []journey.Star{journey.Solved, journey.Unaided, journey.Perfect}[i%journey.MostStars]
		marks[journey.Levels()[i/journey.MostStars].ID.Mark(star)] = 1
	}
	p.Stage.Store.Raise(marks)
	if err := p.Stage.Store.Flush(); err != nil {
		t.Fatal(err)
	}
}

func openSettings(p *playtest.Player) {
	p.Stage.Push(pages.Settings(p.Stage))
	p.Tap("Show: Picture")
}

func TestEachLookIsRefusedUntilItsLastStar(t *testing.T) {
	names := []string{"Card back: Lotus", "Sky: Dawn", "Card back: Falcon", "Sky: Noon", "Card back: Eye", "Sky: Night",
		"Card back: Bennu", "Sky: Sandstorm", "Sky: Eclipse", "Card back: Gold"}
	for _, means := range []playtest.Means{playtest.Mouse, playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		p := playtest.New(phone, means)
		for i, reward := range journey.Rewards {
			earn(t, p, reward.Stars-1)
			openSettings(p)
			want := *p.Stage.Settings
			p.Sounds = nil
			p.Tap(names[i])
			reason := fmt.Sprintf("Locked until you have %d stars from the journey. You have %d.", reward.Stars, reward.Stars-1)
			if *p.Stage.Settings != want || !slices.Contains(p.Heard, reason) || !slices.Contains(p.Sounds, audio.Refuse) {
				t.Errorf("%s by %s was not refused: heard %q", names[i], means, p.Heard[len(p.Heard)-1])
			}
			if said := p.Find(names[i]).Value(); said != reason {
				t.Errorf("%s is read out as %q", names[i], said)
			}
			earn(t, p, reward.Stars)
			p.Tap(names[i])
			reward.Choose(&want)
			if *p.Stage.Settings != want || p.Find(names[i]).Value() != "chosen" {
				t.Errorf("%s by %s was not chosen", names[i], means)
			}
			p.Stage.Pop()
		}
	}
}

func TestTheLookInUseNeedsNoStars(t *testing.T) {
	p := playtest.New(phone, playtest.Touch)
	s := p.Stage.Settings
	s.Sky, s.Back = settings.Night, "cobra"
	openSettings(p)
	p.Tap("Sky: Dusk")
	if s.Sky != settings.Dusk {
		t.Errorf("the sky is %q", s.Sky)
	}
	p.Tap("Sky: Night")
	if s.Sky != settings.Night {
		t.Errorf("the sky is %q", s.Sky)
	}
	if p.Find("Card back: Scarab").Value() != "chosen" || s.Back != "cobra" {
		t.Errorf("an unknown back is not shown as the scarab and kept: %q", s.Back)
	}
}

func TestLooksSurviveTwoWindowsARestartAndABackup(t *testing.T) {
	saves := new(store.Memory)
	a, b := playtest.Return(saves, phone, playtest.Mouse), playtest.Return(saves, phone, playtest.Mouse)
	earn(t, a, 14)
	openSettings(a)
	openSettings(b)
	a.Tap("Sky: Dawn")
	a.Stage.Close()
	b.Tap("Card back: Lotus")
	b.Stage.Close()
	a.Wait(3)
	b.Wait(3)
	a.Tap("Show: General", "Back up")
	elsewhere := playtest.New(phone, playtest.Mouse)
	for _, file := range a.Files {
		pages.Restore(elsewhere.Stage, file)
	}
	later := playtest.Return(saves, phone, playtest.Mouse)
	for name, p := range map[string]*playtest.Player{"one window": a, "the other": b, "a restart": later, "a backup": elsewhere} {
		if s := p.Stage.Settings; s.Sky != settings.Dawn || s.Back != settings.Lotus {
			t.Errorf("%s has %q and %q", name, s.Sky, s.Back)
		}
	}
}
