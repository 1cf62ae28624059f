package letters

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/bidi"
)

func TestClustersAreWhatAReaderTakesForOneCharacter(t *testing.T) {
	for _, spelt := range []string{
		"Z|o|e\u0308", "N|g|u|y|e\u0302\u0303|n", "李|明", "مُ|حَ|مَّ|د", "שָׂ|רָ|ה", "ल|क्ष्मी", "น้ำ|ใ|จ", "\u1112\u1161\u11ab|글",
		"👩\u200d👩\u200d👧|👍🏽|❤\ufe0f|1\ufe0f\u20e3", "🇪🇬|🇫🇷|🇩", "ی\u200c|ر", "a\u200d|b", "\xff|a",
	} {
		var got []string
		for _, cluster := range Clusters(strings.ReplaceAll(spelt, "|", "")) {
			got = append(got, cluster)
		}
		if want := strings.Split(spelt, "|"); !slices.Equal(got, want) {
			t.Errorf("got %+q, want %+q", got, want)
		}
	}
}

func TestCleanKeepsOnlyWhatIsSeenOrShapes(t *testing.T) {
	for name, want := range map[string]string{
		"Zoe\u0308":                             "Zoë",
		"\u200f\u202eAnn\u200b":                 "Ann",
		"A\u200dn\u00adn\ufe0f\u2069":           "Ann",
		" a\n\x00\u2028b ":                      "a b",
		"\u200b \u200d\ufe0f\u3164\u2800\u2067": "",
		"علی\u200cرضا":                          "علی\u200cرضا",
		"ශ්\u200dරී":                            "ශ්\u200dරී",
		"🏳\ufe0f\u200d🌈":                        "🏳\ufe0f\u200d🌈",
		"\u2068שרה\u2069":                       "שרה",
	} {
		if got := Clean(name); got != want {
			t.Errorf("%+q became %+q, want %+q", name, got, want)
		}
	}
}

func TestShortenCutsBetweenClusters(t *testing.T) {
	for name, want := range map[string]string{
		"Hatshe":                           "Hatshe",
		"Hatshep":                          "Hatsh…",
		"ab👩\u200d👩\u200d👧":                "ab…",
		"x" + strings.Repeat("\u0301", 99): "x\u0301\u0301\u0301\u0301…",
	} {
		if got := Shorten(name, 6); got != want {
			t.Errorf("%+q became %+q, want %+q", name, got, want)
		}
	}
}

// So that these tests can be read, capitals stand for Hebrew letters, and ‹ › for what Isolate adds.
func hebrew(line string) string {
	line = strings.NewReplacer("‹", isolateStart, "›", isolateEnd).Replace(line)
	return strings.Map(func(r rune) rune {
		if r >= 'A' && r <= 'Z' {
			return r - 'A' + '\u05d0'
		}
		return r
	}, line)
}

func leftToRight(line string) string {
	var seen strings.Builder
	for _, c := range Order(line) {
		seen.WriteString(c.Text)
	}
	return seen.String()
}

func TestANameKeepsItsPlaceInASentence(t *testing.T) {
	for line, want := range map[string]string{
		"‹ABC› takes 3.":          "CBA takes 3.",
		"‹ABC› 3 · ‹DEF› 12":      "CBA 3 · FED 12",
		"ann beat ‹AB›, ‹CD›.":    "ann beat BA, DC.",
		"‹AB› ‹CD›":               "BA DC",
		"‹A. BC 12›: 3":           "12 CB .A: 3",
		"‹AB (ann)›!":             "(ann) BA!",
		"‹ann AB CD› 3":           "ann DC BA 3",
		"seat 1: ‹AB. C":          "seat 1: C .BA",
		"D. EF› 3":                "FE .D 3",
		"AB CD, EF 3":             "DC BA, FE 3",
		"\u202eann\u200f 3, 4.":   "ann 3, 4.",
		"\u2067ann, 3\u202b 4 AB": "ann, 3 4 BA",
	} {
		if got := leftToRight(hebrew(line)); got != hebrew(want) {
			t.Errorf("%q is drawn as %+q, want %q", line, got, want)
		}
	}
}

func TestInsideANameEachCharacterHasTheDirectionThatUnicodeGivesIt(t *testing.T) {
	random, alphabet := rand.New(rand.NewPCG(1, 2)), []rune(hebrew("ABCabc12 .!"))
	for range 3000 {
		name := make([]rune, 1+random.IntN(9))
		for i := range name {
			name[i] = alphabet[random.IntN(len(alphabet))]
		}
		direction := bidi.LeftToRight
		if RightToLeft(string(name)) {
			direction = bidi.RightToLeft
		}
		var want []bool
		runs := new(bidi.Paragraph).Segment(name, direction)
		for i := range runs.NumRuns() {
			run := runs.Run(i)
			want = append(want, slices.Repeat([]bool{!run.IsLeftToRight()}, run.End-run.Start)...)
		}
		got := Order(Isolate(string(name)))
		slices.SortFunc(got, func(a, b Cluster) int { return a.Start - b.Start })
		if !slices.EqualFunc(got, want, func(c Cluster, rightToLeft bool) bool { return c.RightToLeft() == rightToLeft }) {
			t.Fatalf("%+q has the levels %v, want right to left %v", string(name), got, want)
		}
	}
}
