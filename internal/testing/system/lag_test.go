package system

import (
	_ "embed"
	"strings"

	"pyramids/scenes/kit/input"
)

//go:embed testdata/eavesdrop.js
var eavesdrop string

// lag is how far a twin has got, which a browser must reach before it is given the twin's next input.
type lag struct {
	said int
	idle float64 // seconds that the twin has waited since it last spoke or was given input
}

// note is for the end of each of the twin's frames.
func (l *lag) note(heard []string, f input.Frame) {
	if len(heard) > l.said || len(f.Pointers) > 0 || f.Edit != nil {
		l.said, l.idle = len(heard), 0
	}
}

// owed is what the browser must have said, how often, and how long it must then have been quiet.
func (l *lag) owed(heard []string) (last string, times int, seconds float64) {
	const longestAnimation, margin = 4, 0.1 // a control appears on a frame, and a browser has fewer
	last = heard[max(l.said, 1)-1]
	for _, differs := range []string{" Time: ", " PYR1."} { // each has its own clock, and its own links
		last, _, _ = strings.Cut(last, differs)
	}
	return last, timesHeard(heard[:l.said], last), min(l.idle, longestAnimation) + margin
}

func timesHeard(heard []string, text string) (times int) {
	for _, line := range heard {
		if strings.Contains(line, text) {
			times++
		}
	}
	return times
}
