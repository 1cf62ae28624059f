package scenes_test

import (
	"testing"
	"time"

	"pyramids/internal/testing/playtest"
	"pyramids/scenes/kit/input"
)

func TestARestingStageTakesOneFrameForEachSecondOfItsClock(t *testing.T) {
	const lateness = 10 * time.Millisecond // of an alarm, which must not add up
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.Open(playtest.WinningDeal)
	p.PlayCards("draw")
	p.Until("a long rest", func() bool { return p.Stage.Rest() > time.Second/2 })
	var passed time.Duration
	for second := range 200 {
		rest := p.Stage.Rest() + lateness
		passed += rest
		if !p.Stage.Step(input.Frame{Seconds: rest.Seconds()}) {
			t.Fatalf("frame %d did not change the clock", second)
		}
	}
	if passed < 199*time.Second || passed > 200*time.Second+lateness {
		t.Errorf("200 frames took %v", passed)
	}
}
