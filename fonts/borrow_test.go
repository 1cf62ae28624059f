//go:build !js

package fonts

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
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
	damaged := filepath.Join(t.TempDir(), "damaged.ttf")
	if err := os.WriteFile(damaged, []byte("not a font"), 0o600); err != nil {
		t.Fatal(err)
	}
	index := []fontscan.Footprint{{Location: fontscan.Location{File: damaged}}}
	index[0].Runes.Add('李')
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

func TestAVariableFontIsDrawnAtTheWeightOfTheText(t *testing.T) {
	engine, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/hajimehoshi/ebiten/v2").Output()
	if err != nil {
		t.Fatal(err)
	}
	variable := filepath.Join(strings.TrimSpace(string(engine)), "text", "v2", "testdata", "RobotoFlex.ttf")
	index := []fontscan.Footprint{{Location: fontscan.Location{File: variable}}}
	index[0].Runes.Add('m')
	useLibrary(t, func() []fontscan.Footprint { return index })
	borrowed := func(face Face) *shaped {
		for ; ; time.Sleep(time.Millisecond) {
			cache.Lock()
			s := borrow(run{face: face, text: "m"})
			cache.Unlock()
			if len(s.glyphs) > 0 {
				return s
			}
		}
	}
	if body, bold := borrowed(Body), borrowed(Bold); slices.Equal(body.glyphs[0].outline, bold.glyphs[0].outline) || body.width == bold.width {
		t.Error("bold is drawn or spaced as the body is")
	}
}

func TestHanCharactersTakeTheFormsOfThePlayersLanguage(t *testing.T) {
	var index []fontscan.Footprint
	for _, region := range []string{"sc", "tc", "jp", "kr"} {
		footprint := fontscan.Footprint{Family: "notosanscjk" + region, Location: fontscan.Location{File: region}}
		footprint.Runes.Add('直')
		index = append(index, footprint)
	}
	t.Cleanup(func() { ReadHanAs(nil) })
	for tags, want := range map[string]string{"en-US": "sc", "en-US ja-JP": "jp", "ko": "kr", "zh-TW": "tc", "zh-Hant-HK": "tc", "zh-CN ja": "sc"} {
		ReadHanAs(strings.Fields(tags))
		if got := wishFor(run{text: "直子"}, "直").candidates(index)[0].File; got != want {
			t.Errorf("%s gets %s, not %s", tags, got, want)
		}
	}
}
