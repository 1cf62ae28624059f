package match_test

import (
	"testing"

	"pyramids/internal/match"
	"pyramids/rules"
)

func TestColoursDifferUntilTheyRunOut(t *testing.T) {
	for count := 2; count <= 32; count++ {
		seats, seen := make([]rules.Player, count), map[int]bool{}
		for i := range seats {
			seats[i].Colour = count - i
		}
		for _, p := range match.Named(seats, count) {
			if seen[p.Colour] = true; p.Colour >= match.Colours || count <= 6 && p.Colour >= 6 {
				t.Errorf("one of %d has colour %d", count, p.Colour)
			}
		}
		if len(seen) != min(count, match.Colours) {
			t.Errorf("%d players have %d colours", count, len(seen))
		}
	}
}
