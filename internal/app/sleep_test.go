//go:build !js

package app

import (
	"testing"
	"time"
)

func TestOnlyAPadThatCouldPlayUnheardKeepsARestingGameAwake(t *testing.T) {
	for _, c := range []struct {
		name                           string
		resting, focused, pad, mayRest bool
	}{
		{name: "no pad, or one that is heard", resting: true, focused: true, mayRest: true},
		{name: "a pad", resting: true, focused: true, pad: true},
		{name: "a pad, behind another window", resting: true, pad: true, mayRest: true},
		{name: "busy", focused: true},
	} {
		if got := maySleep(c.resting, c.focused, !c.pad); got != c.mayRest {
			t.Errorf("%s: may sleep is %v", c.name, got)
		}
	}
}

func TestAnUnchangedPictureIsShownAgainOnlyWhenItMayBeLost(t *testing.T) {
	var r repainter
	start := time.Date(2030, time.March, 14, 9, 0, 0, 0, time.UTC)
	for _, frame := range []struct {
		name                 string
		second               time.Duration
		slept, expected, due bool
	}{
		{name: "the first", due: true},
		{name: "awake", second: 1},
		{name: "awake for a while", second: 2, due: true},
		{name: "just asleep", second: 3, slept: true, expected: true, due: true},
		{name: "the alarm", second: 30, slept: true, expected: true},
		{name: "an event", second: 31, slept: true, due: true},
		{name: "the repaint itself", second: 31, slept: true, expected: true},
		{name: "the alarm, much later", second: 91, slept: true, expected: true, due: true},
	} {
		if got := r.due(start.Add(frame.second*time.Second), frame.slept, frame.expected); got != frame.due {
			t.Errorf("%s: due is %v", frame.name, got)
		}
	}
}
