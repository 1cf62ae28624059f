package fonts

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestNamesInManyAlphabetsHaveGlyphs(t *testing.T) {
	for _, face := range []Face{Body, Bold, Title} {
		for _, r := range "ZoëŁukaszŞğÑßễΔημήτρηςЖеня\u00a0…×·’♠♥♦♣" {
			if face.glyph(r).index == 0 {
				t.Errorf("face %d has no %q", face, r)
			}
		}
	}
}

func TestNoTranslationNeedsASystemFont(t *testing.T) {
	catalogues, _ := filepath.Glob("../internal/text/locales/*.po*")
	if len(catalogues) == 0 {
		t.Fatal("there are no catalogues")
	}
	for _, name := range catalogues {
		po, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range string(po) + "∞≥" {
			if r != '\n' && Body.glyph(r).index == 0 {
				t.Fatalf("%s has %q, which is not built in", name, r)
			}
		}
	}
}

func TestEachFaceHasItsOwnLettersForTheGamesLanguages(t *testing.T) {
	for _, face := range []Face{Body, Bold, Title} {
		for _, r := range "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдеёжзийклмнопрстуфхцчшщъыьэюяІїґ«»„“—№œŒ¿¡ßãç\u202f" {
			if g := face.glyph(r); g.index == 0 || g.source == lastResort() {
				t.Errorf("face %d has no %q of its own", face, r)
			}
		}
		latin, cyrillic := face.Width("HOPE", 1), face.Width("НОРЕ", 1)
		if cyrillic < 0.97*latin || cyrillic > 1.03*latin {
			t.Errorf("face %d: the same shapes are %.3f wide in Latin and %.3f in Cyrillic", face, latin, cyrillic)
		}
		if face.Width("ГА", 1) >= face.Width("Г", 1)+face.Width("А", 1) {
			t.Errorf("face %d does not kern Cyrillic", face)
		}
	}
}

func TestWrapKeepsEveryLetterWithinTheWidth(t *testing.T) {
	text := "Wood 40 is too heavy for 6 + 20\n" + strings.Repeat("é", 60)
	lines := Body.Wrap(text, 16, 120)
	for _, line := range lines {
		if w := Body.Width(line, 16); w > 120 {
			t.Errorf("%q is %.0f wide", line, w)
		}
	}
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	if got := squeeze(strings.Join(lines, "")); got != squeeze(text) {
		t.Errorf("wrapped to %q", lines)
	}
}

func TestFitShrinksThenShortens(t *testing.T) {
	width := Bold.Width("Nefertiti", 14)
	if line, size := Bold.Fit("Nefertiti", 18, 12, width); line != "Nefertiti" || size > 14.01 {
		t.Errorf("got %q at %v", line, size)
	}
	line, size := Bold.Fit("Nefertiti the Great Royal Wife", 18, 12, width)
	if !strings.HasSuffix(line, "…") || size != 12 || Bold.Width(line, size) > width {
		t.Errorf("got %q at %v", line, size)
	}
}
