package cabinet_test

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

	"pyramids/internal/honours"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/rules/solitaire"
	"pyramids/sprites"
)

var phone = image.Pt(390, 844)

func news(p *playtest.Player) []string {
	return slices.DeleteFunc(slices.Clone(p.Heard), func(said string) bool { return !strings.Contains(strings.ToLower(said), "new honour") })
}

func TestTheCabinetOpensAndSpeaksByEveryMeans(t *testing.T) {
	for _, means := range []playtest.Means{playtest.Mouse, playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		p := playtest.New(phone, means)
		p.Stage.Store.Raise(store.Progress{"climb/clean": 10, "climb/height": 12})
		p.Tap("Statistics", "Honours")
		for name, want := range map[string]string{"Obelisk": "Earned. Reach", "Ladder of Ra": "12 of 20. Reach", "Scarab": "Not yet earned. Win"} {
			if said := p.Find(name).Value(); !strings.HasPrefix(said, want) {
				t.Errorf("%s is read out as %q", name, said)
			}
		}
		p.Tap("Obelisk")
		if !slices.ContainsFunc(p.Heard, func(said string) bool { return strings.HasPrefix(said, "Obelisk — Earned") }) {
			t.Errorf("by %s, heard %q", means, p.Heard)
		}
	}
}

func TestManyHonoursMakeOneNoticeOnce(t *testing.T) {
	disk := new(store.Memory)
	p := playtest.Return(disk, phone, playtest.Touch)
	p.Stage.Store.Raise(store.Progress{"climb/clean": 20, "climb/height": 20, "dynasty/chain": 12})
	p.Wait(20)
	p.Stage.Close()
	if heard := news(p); !slices.Equal(heard, []string{"3 new honours. See them in Statistics."}) {
		t.Errorf("heard %q", heard)
	}
	p = playtest.Return(disk, phone, playtest.Touch)
	p.Wait(5)
	if heard := news(p); len(heard) > 0 {
		t.Errorf("the next start said %q", heard)
	}
}

func TestTheNoticeWaitsForTheTableAndTakesNoInput(t *testing.T) {
	p := playtest.New(phone, playtest.Touch)
	p.Menu.Open(solitaire.NewGame(5, solitaire.DefaultOptions()))
	p.Stage.Store.Raise(store.Progress{"climb/clean": 10})
	p.Wait(10)
	if heard := news(p); len(heard) > 0 {
		t.Errorf("over the table: %q", heard)
	}
	p.Stage.Home()
	p.Wait(2)
	if heard := news(p); len(heard) != 1 || !strings.HasPrefix(heard[0], "New honour: Obelisk.") || p.Stage.Top() != p.Stage.Scenes()[0] {
		t.Errorf("heard %q", heard)
	}
}

func TestEveryHonourHasItsOwnAmulet(t *testing.T) {
	var drawn [][]byte
	for _, h := range honours.All() {
		for _, earned := range []bool{true, false} {
			pixels := sprites.Amulet(h.ID).Picture(32, earned).Pix
			if slices.ContainsFunc(drawn, func(other []byte) bool { return bytes.Equal(other, pixels) }) {
				t.Errorf("%s looks like another", h.ID)
			}
			drawn = append(drawn, pixels)
		}
	}
}
