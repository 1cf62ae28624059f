package sprites

import (
	"bytes"
	"image"
	"testing"
)

func TestGlyphsAreDistinctAndNotBlank(t *testing.T) {
	seen := map[string]Glyph{string(make([]byte, 4*20*20)): NoGlyph}
	for g := range glyphShapes() {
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
		"grain": func(size int) *image.RGBA { return Grain(Scroll, size) },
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

func BenchmarkTitle(b *testing.B) {
	for b.Loop() {
		Title(700)
	}
}
