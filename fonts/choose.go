//go:build !js

package fonts

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/text/unicode/norm"

	"pyramids/internal/letters"
)

// wish is what a cluster asks of a font.
type wish struct {
	characters []rune // the visible ones; there is at least one
	word       []rune // those of the whole run, which looks best in one font
	weight     font.Weight
	emoji      bool
	families   []string // the starts of the names of those to prefer, best first
}

// The families that each system uses for its own interface. Han characters differ in form between them.
var (
	japanese    = []string{"notosanscjkjp", "notosansjp", "yugothic", "meiryo", "hiraginosans"}
	korean      = []string{"notosanscjkkr", "notosanskr", "malgungothic", "applesdgothicneo"}
	traditional = []string{"notosanscjktc", "notosanstc", "microsoftjhenghei", "pingfangtc"}
	usual       = []string{
		"segoeui", "nirmalaui", "leelawadeeui", "geezapro", "arialhebrew", "kohinoor", "thonburi",
		"notosanscjksc", "microsoftyahei", "pingfangsc", "hiraginosansgb",
	}
)

// han is the families for Han characters that stand alone. It is guarded by the cache's lock.
var han = usual

// ReadHanAs gives Han characters the forms of the first of a player's languages that is written in them.
func ReadHanAs(tags []string) {
	cache.Lock()
	defer cache.Unlock()
	han = hanFamilies(tags)
	clear(runs)
}

func hanFamilies(tags []string) []string {
	for _, tag := range tags {
		switch language, variety, _ := strings.Cut(tag, "-"); {
		case language == "ja":
			return japanese
		case language == "ko":
			return korean
		case language == "zh" && (strings.HasPrefix(variety, "Hant") || variety == "TW" || variety == "HK" || variety == "MO"):
			return traditional
		case language == "zh":
			return usual
		}
	}
	return usual
}

func visible(text string) []rune { return slices.DeleteFunc([]rune(text), letters.Invisible) }

func wishFor(r run, cluster string) wish {
	w := wish{characters: visible(norm.NFC.String(cluster)), word: visible(r.text), weight: font.WeightBold, emoji: r.emoji, families: usual}
	if r.face == Body {
		w.weight = font.WeightNormal
	}
	if slices.ContainsFunc(w.word, func(c rune) bool { return unicode.Is(unicode.Han, c) }) {
		w.families = han
	}
	for _, c := range w.word {
		switch {
		case unicode.In(c, unicode.Hiragana, unicode.Katakana):
			w.families = japanese
		case unicode.Is(unicode.Hangul, c):
			w.families = korean
		}
	}
	return w
}

// candidates lists the fonts that have a cluster's first character, best first.
func (w wish) candidates(index []fontscan.Footprint) (locations []fontscan.Location) {
	type candidate struct {
		fontscan.Location
		faults []int
	}
	var found []candidate
	for i := range index {
		f := &index[i]
		placeholder := strings.Contains(f.Family, "lastresort") || strings.Contains(f.Family, "adobeblank")
		if f.Runes.Contains(w.characters[0]) && !placeholder {
			found = append(found, candidate{f.Location, w.faults(f)})
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int {
		return cmp.Or(slices.Compare(a.faults, b.faults), cmp.Compare(a.File, b.File))
	})
	for _, c := range found {
		locations = append(locations, c.Location)
	}
	return locations
}

// faults is how a font falls short of a wish, the gravest way first.
func (w wish) faults(f *fontscan.Footprint) []int {
	missing := func(characters []rune) (count int) {
		for _, c := range characters {
			count += oneIf(!f.Runes.Contains(c))
		}
		return count
	}
	return []int{
		missing(w.characters),
		oneIf(strings.Contains(f.Family, "emoji") != w.emoji),
		missing(w.word),
		oneIf(f.Aspect.Style == font.StyleItalic),
		w.rank(f.Family),
		oneIf(f.Aspect.Stretch != font.StretchNormal),
		int(math.Abs(float64(f.Aspect.Weight - w.weight))),
		len(f.Family), // the plain member of a family has the shortest name
	}
}

func (w wish) rank(family string) int {
	preferred := slices.IndexFunc(w.families, func(start string) bool { return strings.HasPrefix(family, start) })
	switch {
	case preferred >= 0:
		return preferred - len(w.families)
	case strings.Contains(family, "mono"):
		return 3
	case strings.HasPrefix(family, "notosans"):
		return 0
	case strings.Contains(family, "sans"):
		return 1
	}
	return 2
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
