package sprites

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"math"
	"testing"

	"pyramids/internal/settings"
)

var (
	skies = []settings.Sky{settings.Dusk, settings.Dawn, settings.Noon, settings.Night}
	backs = []settings.Back{settings.Scarab, settings.Lotus, settings.Falcon, settings.Eye}
)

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
			if gap := meanGap(backdropInBands(skies[i], 64, 40, 40), backdropInBands(skies[j], 64, 40, 40)); gap < least {
				t.Errorf("skies %q and %q are %.0f apart", skies[i], skies[j], gap)
			}
			if gap := meanGap(CardBackOf(backs[i], 40), CardBackOf(backs[j], 40)); gap < least {
				t.Errorf("backs %q and %q are %.0f apart", backs[i], backs[j], gap)
			}
		}
	}
}

func TestAnUnknownSkyOrBackIsTheDefault(t *testing.T) {
	area := image.Rect(0, 0, 64, 40)
	if !bytes.Equal(Backdrop("eclipse", 64, 40, area).Pix, Backdrop(settings.Dusk, 64, 40, area).Pix) {
		t.Error("an unknown sky is not dusk")
	}
	if !bytes.Equal(CardBackOf("cobra", 40).Pix, CardBack(40).Pix) {
		t.Error("an unknown back is not the scarab")
	}
}

func TestEveryBackFitsTheCardAtAnySize(t *testing.T) {
	for _, back := range backs {
		for _, width := range []int{0, 1, 2, 7, 64} {
			if got, want := CardBackOf(back, width).Rect, CardSlot(width).Rect; got != want {
				t.Errorf("%q at %d is %v, not %v", back, width, got, want)
			}
		}
	}
}

// relativeLuminance is as WCAG defines it.
func relativeLuminance(c color.RGBA) float64 {
	linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestIvoryStandsOutFromMostOfEverySky(t *testing.T) {
	const contrast, share = 3, 0.85
	ivory := relativeLuminance(color.RGBA{R: uint8(255 * Ivory.R), G: uint8(255 * Ivory.G), B: uint8(255 * Ivory.B)})
	for _, sky := range skies {
		for _, size := range []image.Point{{160, 100}, {78, 169}} {
			picture, dark := backdropInBands(sky, size.X, size.Y, size.Y), 0
			for i := range size.X * size.Y {
				if (ivory+0.05)/(relativeLuminance(picture.RGBAAt(i%size.X, i/size.X))+0.05) >= contrast {
					dark++
				}
			}
			if got := float64(dark) / float64(size.X*size.Y); got < share {
				t.Errorf("%q at %v: only %.2f of it is dark enough", sky, size, got)
			}
		}
	}
}

func BenchmarkSkies(b *testing.B) {
	for _, sky := range skies {
		b.Run(string(cmp.Or(sky, "dusk")), func(b *testing.B) {
			for b.Loop() {
				backdropInBands(sky, 1920, 1080, 24)
			}
		})
	}
}

func BenchmarkBacks(b *testing.B) {
	for _, back := range backs {
		b.Run(string(cmp.Or(back, "scarab")), func(b *testing.B) {
			for b.Loop() {
				CardBackOf(back, 200)
			}
		})
	}
}
