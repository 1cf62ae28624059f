package climb

import (
	"fmt"
	"testing"
)

func TestAClimbFoldsItsSteps(t *testing.T) {
	var c Climb
	for i, want := range []struct {
		outcome               Outcome
		taken                 bool
		height, misses, clean int
	}{
		{Solved, true, 1, 0, 1},
		{Skipped, true, 1, 0, 1},
		{Skipped, false, 1, 0, 1},
		{"damaged", false, 1, 0, 1},
		{Solved, true, 2, 0, 2},
		{Missed, true, 2, 1, 2},
		{Solved, true, 3, 1, 2},
		{Missed, true, 3, 2, 2},
		{Missed, true, 3, 3, 2},
		{Solved, false, 3, 3, 2},
	} {
		var taken bool
		c, taken = c.After(Step{Outcome: want.outcome})
		if taken != want.taken || c.Height() != want.height || c.Misses() != want.misses || c.Clean() != want.clean ||
			c.Over() != (want.misses == 3) || c.CanSkip() != (i == 0) {
			t.Fatalf("step %d: taken %t, and the climb is %v", i+1, taken, c)
		}
	}
}

func TestTheBandsRiseAndTheSixthPuzzleIsHard(t *testing.T) {
	bands := ""
	for steps := range 25 {
		bands += fmt.Sprint(make(Climb, steps).Band())
	}
	if bands != "1122233344455566677788888" || make(Climb, 5).Band() != FirstHardBand {
		t.Error(bands)
	}
}
