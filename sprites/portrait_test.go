package sprites

import (
	"image"
	"testing"
)

func eachPortrait(width int, visit func(who Sitter, mood Mood, picture *image.RGBA)) {
	for who := range FirstPerson + Sitter(len(personLooks)) {
		for mood := range Triumphant + 1 {
			visit(who, mood, Portrait(who, mood, width))
		}
	}
}

func TestPortraitsAllDiffer(t *testing.T) {
	seen := map[string]bool{}
	eachPortrait(40, func(who Sitter, mood Mood, picture *image.RGBA) {
		if seen[string(picture.Pix)] {
			t.Errorf("sitter %d in mood %d repeats another portrait", who, mood)
		}
		seen[string(picture.Pix)] = true
	})
}

func TestPortraitsAreSolidDiscsWithClearCorners(t *testing.T) {
	const width, radius = 64, 32
	eachPortrait(width, func(who Sitter, mood Mood, picture *image.RGBA) {
		for i := range width * width {
			x, y := i%width, i/width
			square, alpha := (x-radius)*(x-radius)+(y-radius)*(y-radius), picture.RGBAAt(x, y).A
			if square > (radius+2)*(radius+2) && alpha != 0 || square < (radius-2)*(radius-2) && alpha != 255 {
				t.Fatalf("sitter %d in mood %d has opacity %d at %d, %d", who, mood, alpha, x, y)
			}
		}
	})
}

func TestTinyPortraitsFillTheirSquare(t *testing.T) {
	for width := 1; width <= 8; width++ {
		eachPortrait(width, func(who Sitter, mood Mood, picture *image.RGBA) {
			if picture.Rect != image.Rect(0, 0, width, width) {
				t.Fatalf("sitter %d in mood %d at width %d covers %v", who, mood, width, picture.Rect)
			}
		})
	}
}

func BenchmarkPortrait(b *testing.B) {
	for b.Loop() {
		Portrait(MasterSitter, Triumphant, 128)
	}
}
