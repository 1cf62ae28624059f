package graph

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"pyramids/fonts"
)

// wrapping is all that decides where lines break.
type wrapping struct {
	text         string
	face         fonts.Face
	size, width  float64
	fontArrivals int
}

const mostWrapped = 512

// wrapped spares measuring a caption again in every frame that shows it.
var wrapped = struct {
	sync.Mutex
	lines map[wrapping][]string
}{lines: map[wrapping][]string{}}

var beforeNumber = regexp.MustCompile(` ([\d+])`)

func bound(text string) string { return beforeNumber.ReplaceAllString(text, "\u00a0$1") }

// Wrap breaks text into lines, and keeps each number or sum with the word before it.
func (s Style) Wrap(text string, width float64) []string {
	wrapped.Lock()
	defer wrapped.Unlock()
	key := wrapping{text, s.Face, s.Size, width, fonts.Arrivals()}
	if wrapped.lines[key] == nil {
		if len(wrapped.lines) >= mostWrapped {
			clear(wrapped.lines)
		}
		wrapped.lines[key] = s.Face.Wrap(bound(text), s.Size, width)
	}
	return slices.Clone(wrapped.lines[key])
}

// Balance is Wrap with lines of much the same length, so that centred text leaves no word alone on its last.
func (s Style) Balance(text string, width float64) []string {
	lines := s.Wrap(text, width)
	for step := width / 4; len(lines) > 1 && step > 2; step /= 2 {
		if narrower := s.Wrap(text, width-step); len(narrower) == len(lines) && wordsIn(narrower) == wordsIn(lines) {
			lines, width = narrower, width-step
		}
	}
	return lines
}

// wordsIn grows when a word has had to be broken.
func wordsIn(lines []string) int { return len(strings.Split(strings.Join(lines, " "), " ")) }
