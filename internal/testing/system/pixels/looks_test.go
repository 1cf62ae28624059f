package pixels

import (
	"bytes"
	"image"
	"testing"

	"pyramids/internal/settings"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
)

func TestATableFollowsTheLooksChosenInAnotherWindow(t *testing.T) {
	film(t, func(studio *playtest.Studio) {
		saves := new(store.Memory)
		p := playtest.Return(saves, image.Pt(660, 380), playtest.Mouse)
		p.Stage.Settings.HideClock = true
		p.Open(playtest.WinningDeal)
		p.Wait(5)
		other := store.Open(saves, p.Now)
		under := func(sky settings.Sky, back settings.Back) *image.RGBA {
			other.Settings.Sky, other.Settings.Back = sky, back
			if err := other.Flush(); err != nil {
				t.Error(err)
			}
			p.Wait(3)
			return studio.Shoot(p)
		}
		stock := p.Where("Stock")
		changes := func(a, b *image.RGBA) (sky, back bool) {
			return a.At(0, 0) != b.At(0, 0), a.At(int(stock.X), int(stock.Y)) != b.At(int(stock.X), int(stock.Y))
		}
		usual := under(settings.Dusk, settings.Scarab)
		if sky, back := changes(usual, under(settings.Noon, settings.Scarab)); !sky || back {
			t.Errorf("noon changes the sky: %v, and the back: %v", sky, back)
		}
		if sky, back := changes(usual, under(settings.Dusk, settings.Lotus)); sky || !back {
			t.Errorf("the lotus changes the sky: %v, and the back: %v", sky, back)
		}
		if !bytes.Equal(usual.Pix, under("aurora", "cobra").Pix) {
			t.Error("unknown looks are not drawn as the usual ones")
		}
	})
}
