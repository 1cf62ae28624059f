//go:build !js

package fonts

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/sfnt"

	"pyramids/internal/letters"
)

// settle measures a line until all its fonts have been found.
func settle(face Face, line string) {
	for {
		before := Arrivals()
		face.Width(line, 1)
		if !Searching() && Arrivals() == before {
			return
		}
		time.Sleep(time.Millisecond)
	}
}

// shapesOf names the inked glyphs of a line by their outlines, from left to right.
func shapesOf(face Face, line string) (shapes []string) {
	settle(face, line)
	face.Outlines(line, func(_ float64, outline sfnt.Segments) {
		if len(outline) > 0 {
			shapes = append(shapes, fmt.Sprint(outline))
		}
	})
	return shapes
}

func box() string { return shapesOf(Body, "\U0010fffd")[0] }

func needFonts(t *testing.T, sample string) {
	t.Helper()
	for _, r := range sample {
		has := slices.ContainsFunc(system.scan(), func(f fontscan.Footprint) bool { return f.Runes.Contains(r) })
		if !has && os.Getenv("CI") != "" {
			t.Fatalf("CI needs a font with %q", r)
		}
		if !has {
			t.Skipf("this test needs a font with %q", r)
		}
	}
}

// useLibrary stands another set of fonts in for the system's.
func useLibrary(t *testing.T, scan func() []fontscan.Footprint) {
	use := func(l *library) {
		cache.Lock()
		defer cache.Unlock()
		system = l
		clear(runs)
	}
	own := system
	use(&library{scan: scan})
	t.Cleanup(func() { use(own) })
}

func TestNamesInOtherScriptsHaveNoBoxes(t *testing.T) {
	needFonts(t, "李さ김مשलก")
	for _, face := range []Face{Body, Bold, Title} {
		for _, name := range []string{"李明", "さくら", "김민준", "مُحَمَّد", "علی\u200cرضا", "שָׂרָה", "लक्ष्मी", "น้ำใจ"} {
			if shapes := shapesOf(face, name); len(shapes) == 0 || slices.Contains(shapes, box()) {
				t.Errorf("face %d draws %q with %d glyphs, or with a box", face, name, len(shapes))
			}
		}
	}
}

func TestLettersAreShaped(t *testing.T) {
	needFonts(t, "مשक")
	alone := shapesOf(Body, "م")[0]
	if slices.Contains(shapesOf(Body, "ممم"), alone) {
		t.Error("Arabic letters do not join")
	}
	if !slices.Equal(shapesOf(Body, "م\u200cم"), []string{alone, alone}) {
		t.Error("a non-joiner does not keep Arabic letters apart")
	}
	if got := shapesOf(Body, "कि"); len(got) != 2 || got[1] != shapesOf(Body, "क")[0] {
		t.Error("the Devanagari vowel i does not stand before its consonant")
	}
	var want []string
	for _, r := range "בא,דג3." {
		want = append(want, shapesOf(Body, string(r))...)
	}
	if !slices.Equal(shapesOf(Body, letters.Isolate("אב")+", "+letters.Isolate("גד")+" 3."), want) {
		t.Error("two Hebrew names and a number are out of order")
	}
}

func TestAnEmojiIsOnePicture(t *testing.T) {
	needFonts(t, "🥝")
	for _, emoji := range []string{"😀", "❤\ufe0f", "👍🏽", "👩\u200d👩\u200d👧", "🇪🇬"} {
		outlines, pictures := shapesOf(Bold, emoji), Bold.Pictures(emoji, 20)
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

func TestMarksAndInvisibleCharactersNeedNoSystemFont(t *testing.T) {
	useLibrary(t, func() []fontscan.Footprint {
		t.Error("the system's fonts were looked for")
		return nil
	})
	for line, same := range map[string]string{
		"Zoe\u0308 Nguye\u0302\u0303n":                 "Zoë Nguyễn",
		"\u200f\u202eA\u200dV\ufe0f\u200b\u3164\x1b 3": "AV 3",
		"\u0418\u0306": "Й",
	} {
		if !slices.Equal(shapesOf(Bold, line), shapesOf(Bold, same)) || Bold.Width(line, 1) != Bold.Width(same, 1) {
			t.Errorf("%+q is not drawn as %q", line, same)
		}
	}
	var parts []sfnt.Segments
	Body.Outlines("Ẹ\u0301", func(_ float64, outline sfnt.Segments) { parts = append(parts, outline) })
	letter, mark := parts[0].Bounds(), parts[1].Bounds()
	if mark.Max.Y >= letter.Min.Y || mark.Min.X < letter.Min.X || mark.Max.X > letter.Max.X {
		t.Errorf("the accent at %v is not over its letter at %v", mark, letter)
	}
}

func TestTextIsBlankWhileItsFontIsLookedForAndABoxIfThereIsNone(t *testing.T) {
	needFonts(t, "李")
	damaged := filepath.Join(t.TempDir(), "damaged.ttf")
	if err := os.WriteFile(damaged, []byte("not a font"), 0o600); err != nil {
		t.Fatal(err)
	}
	index := slices.Clone(system.scan())
	for i := range index {
		index[i].Location = fontscan.Location{File: damaged}
	}
	proceed := make(chan struct{})
	useLibrary(t, func() []fontscan.Footprint {
		<-proceed
		return index
	})
	before, glyphs := Arrivals(), 0
	Body.Outlines("A李", func(float64, sfnt.Segments) { glyphs++ })
	if glyphs != 1 || !Searching() {
		t.Errorf("%d glyphs are drawn during the search", glyphs)
	}
	close(proceed)
	if got := shapesOf(Body, "李"); !slices.Equal(got, []string{box()}) || Arrivals() == before {
		t.Error("a character with only a damaged font is not a box")
	}
}

func TestWrapAndFitKeepClustersWhole(t *testing.T) {
	for _, cluster := range []string{"e\u0302\u0303", "क्ष्मी", "น้ำ", "👩\u200d👩\u200d👧", "🇪🇬"} {
		word := strings.Repeat(cluster, 12)
		settle(Body, word)
		for width := 1.0; width < 90; width += 7 {
			fitted, _ := Body.Fit(word, 16, 16, width)
			for _, line := range append(Body.Wrap(word, 16, width), strings.TrimSuffix(fitted, "…")) {
				if line == "" || strings.ReplaceAll(line, cluster, "") != "" {
					t.Fatalf("at %v wide, %+q is cut to %+q", width, cluster, line)
				}
			}
		}
	}
}

func TestTheCaretGoesTheWayOfTheScript(t *testing.T) {
	for line, direction := range map[string]float64{"Ann Lee": 1, "Zoe\u0308 李明": 1, "שרה כהן": -1, "محمد علي": -1} {
		settle(Body, line)
		var carets []float64
		for offset := range letters.Clusters(line) {
			carets = append(carets, direction*Body.Caret(line, offset, 1))
		}
		carets = append(carets, direction*Body.Caret(line, len(line), 1))
		travelled := carets[len(carets)-1] - carets[0]
		if !slices.IsSorted(carets) || len(slices.Compact(slices.Clone(carets))) < len(carets) || math.Abs(travelled-Body.Width(line, 1)) > 1e-9 {
			t.Errorf("in %q the caret stands at %.2f", line, carets)
		}
	}
}

func TestAnyMixtureOfCharactersWrapsWholeAndKeepsTheCaretOnTheLine(t *testing.T) {
	alphabet := append(strings.Split("aЖ 1.(ש\u05b8مّ李क्ि😀🏽🇪\u0301\u200d\u200c\ufe0f\u202e\u2068\u2069\x00\U0010fffd", ""), "\xff")
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		var line string
		for range 1 + random.IntN(10) {
			line += alphabet[random.IntN(len(alphabet))]
		}
		settle(Body, line)
		wrapped := strings.Join(Body.Wrap(line, 16, 30), "")
		if strings.ReplaceAll(wrapped, " ", "") != strings.ReplaceAll(line, " ", "") {
			t.Fatalf("%+q wraps to %+q", line, wrapped)
		}
		settle(Body, line)
		for offset := range letters.Clusters(line) {
			if x := Body.Caret(line, offset, 1); x < 0 || x > Body.Width(line, 1)+1e-9 {
				t.Fatalf("in %+q the caret after %d bytes is at %v", line, offset, x)
			}
		}
	}
}
