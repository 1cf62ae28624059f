package backdrop

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"testing"

	"pyramids/internal/settings"
	"pyramids/sprites"
)

var skies = []settings.Sky{settings.Dusk, settings.Dawn, settings.Noon, settings.Night, settings.Sandstorm, settings.Eclipse}

func inBands(sky settings.Sky, w, h, rows int) *image.RGBA {
	joined := image.NewRGBA(image.Rect(0, 0, w, h))
	for y := 0; y < h; y += rows {
		band := Outlook{Sky: sky}.Band(w, h, image.Rect(0, y, w, min(h, y+rows)))
		draw.Draw(joined, band.Rect, band, band.Rect.Min, draw.Src)
	}
	return joined
}

func TestBandsJoinIntoAnOpaqueWhole(t *testing.T) {
	for _, sky := range skies {
		t.Run(string(sky), func(t *testing.T) { checkBandsJoin(t, sky) })
	}
}

func checkBandsJoin(t *testing.T, sky settings.Sky) {
	for _, size := range []image.Point{{1280, 800}, {390, 844}, {844, 390}, {97, 211}, {1, 1}} {
		whole, joined := inBands(sky, size.X, size.Y, size.Y), inBands(sky, size.X, size.Y, 17)
		for i, want := range whole.Pix {
			// The rasteriser rounds the edges of a shape a little differently when it is cut.
			if d := int(joined.Pix[i]) - int(want); d < -3 || d > 3 || i%4 == 3 && joined.Pix[i] != 255 {
				t.Fatalf("%v: channel %d at %d,%d is %d in bands and %d whole", size, i%4, i/4%size.X, i/4/size.X, joined.Pix[i], want)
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
	ivory := relativeLuminance(color.RGBA{R: uint8(255 * sprites.Ivory.R), G: uint8(255 * sprites.Ivory.G), B: uint8(255 * sprites.Ivory.B)})
	for _, sky := range skies {
		for _, size := range []image.Point{{160, 100}, {78, 169}} {
			picture, dark := inBands(sky, size.X, size.Y, size.Y), 0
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
				inBands(sky, 1920, 1080, 24)
			}
		})
	}
}

func BenchmarkPreview(b *testing.B) {
	for b.Loop() {
		Outlook{}.Band(480, 270, image.Rect(0, 0, 480, 270))
	}
}

func TestEachStretchHasItsOwnOutlookWhoseBandsJoin(t *testing.T) {
	const w, h, seam = 160, 100, 45
	seen := map[string]bool{}
	for stretch := range len(stretchLights) + 1 {
		o := Outlook{Stretch: stretch}
		whole := o.Band(w, h, image.Rect(0, 0, w, h)).Pix
		joined := slices.Concat(o.Band(w, h, image.Rect(0, 0, w, seam)).Pix, o.Band(w, h, image.Rect(0, seam, w, h)).Pix)
		for i := range whole {
			if gap := int(whole[i]) - int(joined[i]); gap < -3 || gap > 3 {
				t.Fatalf("stretch %d is %d out in row %d", stretch, gap, i/4/w)
			}
		}
		if seen[string(whole)] || bytes.Count(whole, []byte{255}) < w*h {
			t.Errorf("stretch %d repeats another, or has holes", stretch)
		}
		seen[string(whole)] = true
	}
}

func TestATinyOutlookRepeatsExactly(t *testing.T) {
	for _, size := range []int{0, 1, 2, 3, 7, 64} {
		area := image.Rect(0, 0, size, size)
		if !bytes.Equal(Outlook{}.Band(size, size, area).Pix, Outlook{}.Band(size, size, area).Pix) {
			t.Error("it differs between bakes at", size)
		}
	}
}
