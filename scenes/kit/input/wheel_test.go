//go:build !js

package input

import (
	"math"
	"testing"
)

func TestAPageFollowsTheFingersOnAMacTrackpad(t *testing.T) {
	for _, moved := range []float64{2, 100} {
		if scrolled := notches(-moved/10, "darwin") * pointsPerNotch; math.Abs(scrolled-moved) > 1e-9 {
			t.Errorf("moving %v points scrolls %v", moved, scrolled)
		}
	}
	if got := notches(-1, "linux"); got != 1 {
		t.Errorf("one notch counts as %v", got)
	}
}
