package sprites_test

import (
	"bytes"
	"cmp"
	"image"
	"testing"

	"pyramids/internal/settings"
	"pyramids/sprites"
	"pyramids/sprites/backdrop"
)

var (
	skies = []settings.Sky{settings.Dusk, settings.Dawn, settings.Noon, settings.Night, settings.Sandstorm, settings.Eclipse}
	backs = []settings.Back{settings.Scarab, settings.Lotus, settings.Falcon, settings.Eye, settings.Bennu, settings.Gold}
)

func smallSky(sky settings.Sky) *image.RGBA {
	return backdrop.Outlook{Sky: sky}.Band(64, 40, image.Rect(0, 0, 64, 40))
}

// meanGap is how far apart two pictures' channels are, on average.
func meanGap(a, b *image.RGBA) float64 {
	sum := 0
	for i := range a.Pix {
		sum += int(max(a.Pix[i], b.Pix[i]) - min(a.Pix[i], b.Pix[i]))
	}
	return float64(sum) / float64(len(a.Pix)*3/4)
}

func TestEachSkyAndBackDiffersFromTheOthersWhenSmall(t *testing.T) {
	const least = 20
	for i := range skies {
		for j := range i {
			if gap := meanGap(smallSky(skies[i]), smallSky(skies[j])); gap < least {
				t.Errorf("skies %q and %q are %.0f apart", skies[i], skies[j], gap)
			}
			if gap := meanGap(sprites.CardBack(backs[i], 40), sprites.CardBack(backs[j], 40)); gap < least {
				t.Errorf("backs %q and %q are %.0f apart", backs[i], backs[j], gap)
			}
		}
	}
}

func TestAnUnknownSkyOrBackIsTheDefault(t *testing.T) {
	if !bytes.Equal(smallSky("aurora").Pix, smallSky(settings.Dusk).Pix) {
		t.Error("an unknown sky is not dusk")
	}
	if !bytes.Equal(sprites.CardBack("cobra", 40).Pix, sprites.CardBack(settings.Scarab, 40).Pix) {
		t.Error("an unknown back is not the scarab")
	}
}

func TestEveryBackFitsTheCardAtAnySize(t *testing.T) {
	for _, back := range backs {
		for _, width := range []int{0, 1, 2, 7, 64} {
			if got, want := sprites.CardBack(back, width).Rect, sprites.CardSlot(width).Rect; got != want {
				t.Errorf("%q at %d is %v, not %v", back, width, got, want)
			}
		}
	}
}

func BenchmarkBacks(b *testing.B) {
	for _, back := range backs {
		b.Run(string(cmp.Or(back, "scarab")), func(b *testing.B) {
			for b.Loop() {
				sprites.CardBack(back, 200)
			}
		})
	}
}
