package graph

import (
	"slices"
	"strings"
	"testing"

	"pyramids/fonts"
)

func TestBalanceLeavesNoWordAloneAndBreaksNone(t *testing.T) {
	style := Style{Face: fonts.Body, Size: 18}
	for text, want := range map[string][]string{
		"Pair the six of clubs with the seven of spades.": {"Pair the six of clubs with", "the seven of spades."},
		"Draw a card.": {"Draw a card."},
		"Llanfairpwllgwyngyllgogerychwyrndrob won.": {"Llanfairpwllgwyngyllgogerychwyrndrob", "won."},
	} {
		if got := style.Balance(text, 300); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWrapKeepsASumWhole(t *testing.T) {
	style := Style{Face: fonts.Body, Size: 18}
	for width := 100.0; width < 300; width++ {
		lines := style.Wrap("Wood 40 is too heavy for 6 + 20.", width)
		if !strings.HasSuffix(lines[len(lines)-1], "for\u00a06\u00a0+\u00a020.") {
			t.Fatalf("%v wide: %q", width, lines)
		}
	}
}
