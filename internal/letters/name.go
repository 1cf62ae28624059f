package letters

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const blankBraille = '\u2800'

// Clean is a name on one line, composed, and with no invisible characters but those that shape its script.
// It is empty if nothing of the name can be seen.
func Clean(name string) string {
	if isPlain(name) { // statistics clean every name in thousands of results
		return name
	}
	shapeable := false
	name = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) || unicode.IsControl(r) || r == blankBraille:
			shapeable = false
			return ' '
		case shapes(r) && shapeable:
			return r
		case Invisible(r):
			return -1
		case !unicode.IsMark(r):
			shapeable = !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic)
		}
		return r
	}, name)
	return norm.NFC.String(strings.Join(strings.Fields(name), " "))
}

// isPlain is true of printable ASCII words with single spaces between them.
func isPlain(name string) bool {
	printable := !strings.ContainsFunc(name, func(r rune) bool { return r < ' ' || r > '~' })
	return printable && strings.TrimSpace(name) == name && !strings.Contains(name, "  ")
}

// Shorten ends a name with an ellipsis, between clusters, if it has more than so many characters.
func Shorten(name string, most int) string {
	if utf8.RuneCountInString(name) <= most {
		return name
	}
	kept := Start(name, most-1)
	if kept == "" { // one letter under a heap of marks
		kept = string([]rune(name)[:most-1])
	}
	return kept + "…"
}

// Unicode's marks for a stretch that takes its direction from its first letter, and has no effect on the rest.
const (
	isolateStart = "\u2068"
	isolateEnd   = "\u2069"
)

// Isolate marks where a name with right-to-left letters starts and ends, so that it keeps
// its own digits and punctuation and takes none from a sentence. Other names are left as they are.
func Isolate(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return kindOf(r) == rightLetter }) {
		return name
	}
	return isolateStart + name + isolateEnd
}

// Shown makes a name from a stored result fit for a sentence. An older result may have one that cannot be seen.
func Shown(name string) string { return Isolate(cmp.Or(Clean(name), "?")) }
