package scenery

import (
	"bytes"
	"image"
	"image/draw"
	"testing"

	"pyramids/internal/geom"
)

func picture(stretch int) *Picture {
	view := View{Size: geom.V(1280, 800), Summit: 32, Horizon: 256, River: 500, Swing: 58, Breadth: 86, Unit: 84}
	return &Picture{View: view, Stretch: stretch, Trails: [][]geom.Vec{{{X: 140, Y: 400}, {X: 300, Y: 380}}}, Island: geom.V(1140, 480)}
}

// gap is the most that any channel of two pixels differs by.
func gap(a, b []uint8) (most int) {
	for i := range 4 {
		most = max(most, int(a[i])-int(b[i]), int(b[i])-int(a[i]))
	}
	return most
}

// A prop that paints beyond the reach that it claims is cut off at the edge of a part.
func TestPartsJoinWithoutASeam(t *testing.T) {
	const scale, side = 0.5, 40
	area := image.Rect(0, 0, 640, 400)
	for stretch := 1; stretch <= len(regions); stretch++ {
		p, joined := picture(stretch), image.NewRGBA(area)
		for y := 0; y < area.Dy(); y += side {
			for x := 0; x < area.Dx(); x += side {
				part := image.Rect(x, y, x+side, y+side)
				draw.Draw(joined, part, p.Part(part, scale), image.Point{}, draw.Src)
			}
		}
		whole := picture(stretch).Part(area, scale)
		for i := 0; i < len(whole.Pix); i += 4 {
			if gap(whole.Pix[i:], joined.Pix[i:]) > 24 || whole.Pix[i+3] != 255 {
				t.Errorf("stretch %d at %d, %d: %v whole, but %v in parts", stretch, i/4%area.Dx(), i/4/area.Dx(), whole.Pix[i:i+4], joined.Pix[i:i+4])
				break
			}
		}
	}
}

func TestEachStretchRunsIntoTheNext(t *testing.T) {
	for stretch := 1; stretch < len(regions); stretch++ {
		end, start := picture(stretch).Part(image.Rect(1279, 0, 1280, 800), 1), picture(stretch+1).Part(image.Rect(0, 0, 1, 800), 1)
		jumps := 0
		for i := 0; i < len(end.Pix); i += 4 {
			if gap(end.Pix[i:], start.Pix[i:]) > 20 {
				jumps++
			}
		}
		if jumps > 24 { // edges that slant across the join
			t.Errorf("%d rows jump after stretch %d", jumps, stretch)
		}
	}
}

func TestEachStretchHasItsOwnMedallion(t *testing.T) {
	for a := 1; a <= len(regions); a++ {
		for b := 1; b < a; b++ {
			if bytes.Equal(Medallion(a, 40).Pix, Medallion(b, 40).Pix) {
				t.Errorf("%d and %d look the same", a, b)
			}
		}
	}
}

func BenchmarkDraft(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		picture(1 + i%len(regions)).Draft(150)
	}
}

// BenchmarkStretch bakes a whole one in parts, as the map does.
func BenchmarkStretch(b *testing.B) {
	const side = 96
	for i := 0; b.Loop(); i++ {
		p := picture(1 + i%len(regions))
		for y := 0; y < 800; y += side {
			for x := 0; x < 1280; x += side {
				p.Part(image.Rect(x, y, x+side, y+side).Intersect(image.Rect(0, 0, 1280, 800)), 1)
			}
		}
	}
}
