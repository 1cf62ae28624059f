package graph

import (
	"slices"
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
