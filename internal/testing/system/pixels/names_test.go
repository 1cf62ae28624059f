package pixels

import (
	"image"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pyramids/fonts"
	"pyramids/internal/testing/playtest"
)

// withNames opens a table, and looks at it until the fonts for its names have arrived. Nothing asks for a redraw.
func withNames(studio *playtest.Studio, record string) *image.RGBA {
	p := playtest.New(image.Pt(1280, 800), playtest.Mouse)
	p.Stage.Settings.ReducedMotion = true
	p.Open(record)
	p.Wait(5)
	for {
		arrivals := fonts.Arrivals()
		p.Wait(0.1)
		picture := studio.Shoot(p)
		if !fonts.Searching() && fonts.Arrivals() == arrivals {
			return picture
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// systemDraws reports whether a letter has a shape of its own, and not the box of one that no font has.
func systemDraws(letter string) bool {
	for {
		arrivals := fonts.Arrivals()
		differs := fonts.Body.Width(letter, 1) != fonts.Body.Width("\U0010fffd", 1)
		if !fonts.Searching() && fonts.Arrivals() == arrivals {
			return differs
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// sameNames compares the top of two tables: the seats, and the sentence under them.
func sameNames(a, b *image.RGBA) bool {
	for y := range 180 {
		for x := range a.Rect.Dx() {
			if differ(shot{RGBA: a}, shot{RGBA: b}, image.Pt(x, y)) {
				return false
			}
		}
	}
	return true
}

func TestNamesInAnyScriptAreDrawn(t *testing.T) {
	data, err := os.ReadFile("testdata/names.json")
	if err != nil {
		t.Fatal(err)
	}
	record := string(data)
	changed := func(old, with string) string {
		if !strings.Contains(record, old) {
			t.Fatalf("the record has no %s", old)
		}
		return strings.Replace(record, old, with, 1)
	}
	// Boxes would be the same for any letter.
	otherLetters := []string{
		changed(`\u0639`, `\u0633`), changed(`\u05e9`, `\u05de`), changed(`\u738b`, `\u674e`),
		changed(`\u0932`, `\u0938`), changed(`\u0e08`, `\u0e01`), changed(`\ud83e\udd5d`, `\ud83c\udf53`),
	}
	sameToSee := []string{
		changed(`\u202eChloe\u0308\u200b Vie\u0323\u0302t\u200f`, "Chloë Việt"),
		changed(`\u2060\u200d\u3164`, ""),
	}

	var first, second *image.RGBA
	film(t, func(studio *playtest.Studio) {
		first = withNames(studio, record)
		second = withNames(studio, record) // which has its fonts from the start
	})
	lacksFont := slices.ContainsFunc(strings.Split("عש王लจ🥝", ""), func(letter string) bool { return !systemDraws(letter) })
	if lacksFont {
		t.Fatal("this test needs the fonts that .ci/install installs")
	}
	if !sameNames(first, second) {
		t.Error("the table did not follow the fonts as they arrived")
	}
	film(t, func(studio *playtest.Studio) {
		for i, other := range otherLetters {
			if sameNames(first, withNames(studio, other)) {
				t.Errorf("changing letter %d changes no pixel", i)
			}
		}
		for i, same := range sameToSee {
			if !sameNames(first, withNames(studio, same)) {
				t.Errorf("the invisible characters of name %d change the picture", i)
			}
		}
	})
}
