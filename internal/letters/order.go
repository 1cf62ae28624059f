package letters

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
)

// Cluster is one in its place on a line.
type Cluster struct {
	Text  string
	Start int // in the line's bytes

	kind  kind
	level int // as in Unicode's bidirectional algorithm: odd levels run right to left
}

// RightToLeft reports whether the cluster that is read next stands to the left.
func (c Cluster) RightToLeft() bool { return c.level%2 == 1 }

type kind uint8

const (
	neutral kind = iota
	leftLetter
	rightLetter
	digit
)

func kindOf(r rune) kind {
	properties, _ := bidi.LookupRune(r)
	switch class := properties.Class(); {
	case Invisible(r):
		return neutral
	case class == bidi.L:
		return leftLetter
	case class == bidi.R || class == bidi.AL:
		return rightLetter
	case class == bidi.EN || class == bidi.AN:
		return digit
	}
	return neutral
}

// RightToLeft reports whether a name's first letter is of a script that is written so.
func RightToLeft(name string) bool {
	for _, r := range name {
		if k := kindOf(r); k == leftLetter || k == rightLetter {
			return k == rightLetter
		}
	}
	return false
}

// Order lists a line's visible clusters from left to right. The line itself runs left to right.
// Of the characters that direct text it obeys only those of Isolate, of which a broken line may have just one.
// x/text/unicode/bidi hides the levels that ordering needs, and sentences depart from its rules: see levelSentence.
func Order(line string) []Cluster {
	var ordered, pending []Cluster
	isolated := false
	flush := func(name bool) {
		if name {
			levelName(pending)
		} else {
			levelSentence(pending)
		}
		ordered = append(ordered, reordered(pending)...)
		pending = nil
	}
	for start, text := range Clusters(line) {
		switch {
		case strings.HasPrefix(text, isolateStart):
			flush(isolated)
			isolated = true
		case strings.HasPrefix(text, isolateEnd):
			flush(true)
			isolated = false
		}
		visible := strings.TrimLeftFunc(text, Invisible)
		if visible != "" {
			first, _ := utf8.DecodeRuneInString(visible)
			pending = append(pending, Cluster{Text: visible, Start: start + len(text) - len(visible), kind: kindOf(first)})
		}
	}
	flush(isolated)
	return ordered
}

var (
	betweenWords  = []string{" ", "\u00a0", "-", "'", "’"}
	betweenDigits = []string{".", ",", ":", "/", "+", "-"}
)

// levelSentence turns round only words, and the spaces and hyphens between them.
// Unicode's rules would also take in the commas and numbers, and so swap two names in a list.
func levelSentence(clusters []Cluster) {
	for i, c := range clusters {
		joins := slices.Contains(betweenWords, c.Text) && between(clusters, i, rightLetter)
		if c.kind == rightLetter || joins {
			clusters[i].level = 1
		}
	}
}

func between(clusters []Cluster, i int, k kind) bool {
	return i > 0 && i+1 < len(clusters) && clusters[i-1].kind == k && clusters[i+1].kind == k
}

// levelName follows Unicode's rules for letters, numbers and what stands between them.
func levelName(clusters []Cluster) {
	base, leftLevel := leftLetter, 0
	first := slices.IndexFunc(clusters, func(c Cluster) bool { return c.kind == leftLetter || c.kind == rightLetter })
	if first >= 0 && clusters[first].kind == rightLetter {
		base, leftLevel = rightLetter, 2
	}
	settleNumbers(clusters, base)
	settleNeutrals(clusters, base)
	levels := [...]int{leftLetter: leftLevel, rightLetter: 1, digit: 2}
	for i, c := range clusters {
		clusters[i].level = levels[c.kind]
	}
}

// settleNumbers keeps a number such as 3.14 whole, and makes one that follows left-to-right letters part of them.
func settleNumbers(clusters []Cluster, base kind) {
	for i, c := range clusters {
		if slices.Contains(betweenDigits, c.Text) && between(clusters, i, digit) {
			clusters[i].kind = digit
		}
	}
	letter := base
	for i, c := range clusters {
		switch {
		case c.kind == leftLetter || c.kind == rightLetter:
			letter = c.kind
		case c.kind == digit && letter == leftLetter:
			clusters[i].kind = leftLetter
		}
	}
}

// settleNeutrals gives spaces and punctuation the direction of both their neighbours, or else that of the name.
func settleNeutrals(clusters []Cluster, base kind) {
	direction := func(i int) kind {
		switch {
		case i < 0 || i == len(clusters):
			return base
		case clusters[i].kind == digit:
			return rightLetter
		}
		return clusters[i].kind
	}
	for start := 0; start < len(clusters); start++ {
		end := start
		for direction(end) == neutral {
			end++
		}
		settled := base
		if direction(start-1) == direction(end) {
			settled = direction(end)
		}
		for ; start < end; start++ {
			clusters[start].kind = settled
		}
	}
}

// reordered reverses each stretch once for each of its levels, and mirrors the brackets that end up reversed.
func reordered(clusters []Cluster) []Cluster {
	for level := 2; level > 0; level-- {
		for start := 0; start < len(clusters); start++ {
			end := start
			for end < len(clusters) && clusters[end].level >= level {
				end++
			}
			slices.Reverse(clusters[start:end])
			start = end
		}
	}
	for i, c := range clusters {
		if c.RightToLeft() {
			clusters[i].Text = mirror.Replace(c.Text)
		}
	}
	return clusters
}

var mirror = strings.NewReplacer("(", ")", ")", "(", "[", "]", "]", "[", "{", "}", "}", "{", "<", ">", ">", "<", "«", "»", "»", "«")
