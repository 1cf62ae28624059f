package fonts

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"golang.org/x/image/font/sfnt"

	"pyramids/fonts"
	"pyramids/internal/letters"
)

// shapesOf names the inked glyphs of a line by their outlines, from left to right, once its fonts have been found.
func shapesOf(face fonts.Face, line string) []string {
	for {
		var shapes []string
		before := fonts.Arrivals()
		face.Outlines(line, func(_ float64, outline sfnt.Segments) {
			if len(outline) > 0 {
				shapes = append(shapes, fmt.Sprint(outline))
			}
		})
		if !fonts.Searching() && fonts.Arrivals() == before {
			return shapes
		}
		time.Sleep(time.Millisecond)
	}
}

func box() string { return shapesOf(fonts.Body, "\U0010fffd")[0] }

func needFonts(t *testing.T, sample string) {
	t.Helper()
	for _, r := range sample {
		if slices.Contains(shapesOf(fonts.Body, string(r)), box()) {
			t.Fatalf("%q is drawn as a box: this test needs the fonts that .ci/install installs", r)
		}
	}
}

func TestNamesInOtherScriptsHaveNoBoxes(t *testing.T) {
	needFonts(t, "李さ김مשलก")
	for _, face := range []fonts.Face{fonts.Body, fonts.Bold, fonts.Title} {
		for _, name := range []string{"李明", "さくら", "김민준", "مُحَمَّد", "علی\u200cرضا", "שָׂרָה", "लक्ष्मी", "น้ำใจ"} {
			if shapes := shapesOf(face, name); len(shapes) == 0 || slices.Contains(shapes, box()) {
				t.Errorf("face %d draws %q with %d glyphs, or with a box", face, name, len(shapes))
			}
		}
	}
}

func TestLettersAreShaped(t *testing.T) {
	needFonts(t, "مשक")
	alone := shapesOf(fonts.Body, "م")[0]
	if slices.Contains(shapesOf(fonts.Body, "ممم"), alone) {
		t.Error("Arabic letters do not join")
	}
	if !slices.Equal(shapesOf(fonts.Body, "م\u200cم"), []string{alone, alone}) {
		t.Error("a non-joiner does not keep Arabic letters apart")
	}
	if got := shapesOf(fonts.Body, "कि"); len(got) != 2 || got[1] != shapesOf(fonts.Body, "क")[0] {
		t.Error("the Devanagari vowel i does not stand before its consonant")
	}
	var want []string
	for _, r := range "בא,דג3." {
		want = append(want, shapesOf(fonts.Body, string(r))...)
	}
	if !slices.Equal(shapesOf(fonts.Body, letters.Isolate("אב")+", "+letters.Isolate("גד")+" 3."), want) {
		t.Error("two Hebrew names and a number are out of order")
	}
}

func TestAnEmojiIsOnePicture(t *testing.T) {
	needFonts(t, "🥝")
	for _, emoji := range []string{"😀", "❤\ufe0f", "👍🏽", "👩\u200d👩\u200d👧", "🇪🇬"} {
		outlines, pictures := shapesOf(fonts.Bold, emoji), fonts.Bold.Pictures(emoji, 20)
		if len(outlines)+len(pictures) != 1 || slices.Contains(outlines, box()) {
			t.Errorf("%+q has %d outlines and %d pictures", emoji, len(outlines), len(pictures))
		}
		for _, p := range pictures {
			if !p.Coloured || p.Rect.Dy() < 15 || p.Rect.Dy() > 30 || slices.Max(p.Pix) == 0 {
				t.Errorf("%+q is blank, or has the bounds %v", emoji, p.Rect)
			}
		}
	}
}
