package letters

import (
	"iter"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	nonJoiner      = '\u200c'
	joiner         = '\u200d'
	vowelSeparator = '\u180e' // of Mongolian
	asText         = '\ufe0e'
	asEmoji        = '\ufe0f'
	viramaClass    = 9 // the combining class of the marks that join Indic consonants
)

// Clusters yields each run of characters that a reader takes for one, with where it starts.
func Clusters(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for start := 0; start < len(text); {
			cluster := First(text[start:])
			if !yield(start, cluster) {
				return
			}
			start += len(cluster)
		}
	}
}

// First is the cluster that a text starts with.
// The libraries for Unicode's rules bring their own tables, for which the web download has no room:
// compressed, go-text's segmenter adds 28 KB and clipperhouse/uax29 9 KB. This uses tables that are there already.
func First(text string) string {
	first, end := utf8.DecodeRuneInString(text)
	previous := first
	afterVirama := false
	for end < len(text) {
		r, size := utf8.DecodeRuneInString(text[end:])
		flag := isFlagHalf(first) && isFlagHalf(r) && end == size
		conjunct := afterVirama && unicode.Is(unicode.Lo, r)
		joinedEmoji := previous == joiner && isPictograph(first) && isPictograph(r)
		if !extends(r) && !flag && !conjunct && !joinedEmoji {
			break
		}
		afterVirama = norm.NFC.PropertiesString(text[end:]).CCC() == viramaClass || afterVirama && r == joiner
		previous = r
		end += size
	}
	return text[:end]
}

// Last is the cluster that a text ends with.
func Last(text string) (last string) {
	for _, cluster := range Clusters(text) {
		last = cluster
	}
	return last
}

// Start is as many whole clusters of a text as have at most so many characters.
func Start(text string, most int) string {
	for start, cluster := range Clusters(text) {
		most -= utf8.RuneCountInString(cluster)
		if most < 0 {
			return text[:start]
		}
	}
	return text
}

// extends reports whether a character belongs to the one before it.
func extends(r rune) bool {
	if r < '\u0300' {
		return false
	}
	skinTone := r >= 0x1f3fb && r <= 0x1f3ff
	syllableEnd := r >= 0x1160 && r <= 0x11ff // Korean, spelt in its parts
	vowelAm := r == '\u0e33' || r == '\u0eb3' // Thai and Lao
	voicing := r == '\uff9e' || r == '\uff9f' // of half-width kana
	return unicode.IsMark(r) || shapes(r) || skinTone || syllableEnd || vowelAm || voicing
}

// shapes reports whether a character has no ink, but chooses the form of its neighbours.
func shapes(r rune) bool {
	flagTag := r >= 0xe0020 && r <= 0xe007f
	return r == joiner || r == nonJoiner || r == vowelSeparator || flagTag || unicode.Is(unicode.Variation_Selector, r)
}

// Invisible reports whether a character has neither ink nor width.
func Invisible(r rune) bool {
	hidden := unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
	return hidden && !unicode.Is(unicode.Prepended_Concatenation_Mark, r)
}

func isFlagHalf(r rune) bool { return r >= 0x1f1e6 && r <= 0x1f1ff }

func isPictograph(r rune) bool {
	return r >= 0x1f000 && r <= 0x1faff || r >= 0x2190 && r <= 0x2bff && unicode.IsSymbol(r)
}

// Emoji reports whether a cluster is better drawn as a picture than as a letter.
func Emoji(cluster string) bool {
	first, size := utf8.DecodeRuneInString(cluster)
	second, _ := utf8.DecodeRuneInString(cluster[size:])
	return second == asEmoji || isPictograph(first) && second != asText
}
