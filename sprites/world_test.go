package sprites

import (
	"bytes"
	"image"
	"image/draw"
	"testing"

	"pyramids/internal/settings"
)

func backdropInBands(sky settings.Sky, w, h, rows int) *image.RGBA {
	joined := image.NewRGBA(image.Rect(0, 0, w, h))
	for y := 0; y < h; y += rows {
		band := Backdrop(sky, w, h, image.Rect(0, y, w, min(h, y+rows)))
		draw.Draw(joined, band.Rect, band, band.Rect.Min, draw.Src)
	}
	return joined
}

func TestBackdropBandsJoinIntoAnOpaqueWhole(t *testing.T) {
	for _, sky := range skies {
		t.Run(string(sky), func(t *testing.T) { checkBandsJoin(t, sky) })
	}
}

func checkBandsJoin(t *testing.T, sky settings.Sky) {
	for _, size := range []image.Point{{1280, 800}, {390, 844}, {844, 390}, {97, 211}, {1, 1}} {
		whole, joined := backdropInBands(sky, size.X, size.Y, size.Y), backdropInBands(sky, size.X, size.Y, 17)
		for i, want := range whole.Pix {
			// The rasteriser rounds the edges of a shape a little differently when it is cut.
			if d := int(joined.Pix[i]) - int(want); d < -3 || d > 3 || i%4 == 3 && joined.Pix[i] != 255 {
				t.Fatalf("%v: channel %d at %d,%d is %d in bands and %d whole", size, i%4, i/4%size.X, i/4/size.X, joined.Pix[i], want)
			}
		}
	}
}

func TestGlyphsAreDistinctAndNotBlank(t *testing.T) {
	seen := map[string]Glyph{string(make([]byte, 4*20*20)): NoGlyph}
	for g := Undo; g <= Map; g++ {
		pixels := string(g.Bake(20).Pix)
		if other, ok := seen[pixels]; ok {
			t.Errorf("glyph %d looks like %d", g, other)
		}
		seen[pixels] = g
	}
}

func TestFramesHaveAMiddleThatStretchesSideways(t *testing.T) {
	for f := Panel; f <= Ring; f++ {
		for _, scale := range []float64{1, 1.25, 2, 3} {
			img, corner := f.Bake(scale)
			for y := range img.Rect.Dy() {
				edge, middle := img.RGBAAt(corner, y), img.RGBAAt(img.Rect.Dx()/2, y)
				if max(edge.A, middle.A)-min(edge.A, middle.A) > 4 || max(edge.R, middle.R)-min(edge.R, middle.R) > 4 {
					t.Fatalf("frame %d at scale %v: row %d goes from %v to %v", f, scale, y, edge, middle)
				}
			}
		}
	}
}

func TestParticleCellsHaveClearBorders(t *testing.T) {
	const cell = 32
	img := Particles(cell)
	for y := range cell {
		for x := range img.Rect.Dx() {
			if border := y == 0 || y == cell-1 || x%cell == 0 || x%cell == cell-1; border && img.RGBAAt(x, y).A != 0 {
				t.Fatalf("%d,%d is not clear", x, y)
			}
		}
	}
}

func TestWorldArtRepeatsExactlyEvenWhenTiny(t *testing.T) {
	for name, bake := range map[string]func(int) *image.RGBA{
		"title": Title, "icon": AppIcon, "eye": Eye, "medallion": Medallion, "particles": Particles, "glyph": Gear.Bake,
		"grain":    func(size int) *image.RGBA { return Grain(Scroll, size) },
		"backdrop": func(size int) *image.RGBA { return Backdrop(settings.Dusk, size, size, image.Rect(0, 0, size, size)) },
		"frame": func(size int) *image.RGBA {
			img, _ := Panel.Bake(float64(size+1) / 20)
			return img
		},
	} {
		for _, size := range []int{0, 1, 2, 3, 7, 64} {
			if first, second := bake(size), bake(size); !bytes.Equal(first.Pix, second.Pix) {
				t.Errorf("%s differs between bakes at %d", name, size)
			}
		}
	}
}

func BenchmarkBackdropFullHD(b *testing.B) {
	for b.Loop() {
		backdropInBands(settings.Dusk, 1920, 1080, 24)
	}
}

func BenchmarkBackdropPreview(b *testing.B) {
	for b.Loop() {
		Backdrop(settings.Dusk, 480, 270, image.Rect(0, 0, 480, 270))
	}
}

func BenchmarkTitle(b *testing.B) {
	for b.Loop() {
		Title(700)
	}
}
