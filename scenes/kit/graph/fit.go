package graph

import (
	"math"
	"strings"
	"sync/atomic"

	"pyramids/internal/geom"
)

// Enlargement is how much the setting for larger text enlarges words and controls.
const Enlargement = 1.2

// smallestText is in the screen's points, whatever the layout is scaled by.
const smallestText = 11

// Zoom is how the stage's points stand to the screen's.
type Zoom struct {
	Factor float64
	// Enlarged says that Factor includes Enlargement.
	Enlarged bool
}

var zoom atomic.Pointer[Zoom]

func init() { UseZoom(Zoom{Factor: 1}) }

// UseZoom tells the whole program how far text may shrink.
func UseZoom(z Zoom) { zoom.Store(&z) }

// Enlarged reports whether the setting for larger text is on.
func Enlarged() bool { return zoom.Load().Enlarged }

// Smallest is the least size of type, in the stage's points.
func Smallest() float64 { return smallestText / zoom.Load().Factor }

// sizes yields the style from its own size down to the smallest that can be read.
// Ordinary text goes down a whole Enlargement at a time. That leaves it slack, so that it fits no smaller once
// the margins around it have been enlarged.
func (s Style) sizes(yield func(Style) bool) {
	step := Enlargement
	if Enlarged() {
		step = math.Pow(Enlargement, 0.25)
	}
	least := min(s.Size, Smallest())
	for ; s.Size > least; s.Size /= step {
		if !yield(s) {
			return
		}
	}
	yield(s.Sized(least))
}

// largest is the first of the style's sizes that will do, or else the smallest.
func (s Style) largest(will func(Style) bool) Style {
	for s = range s.sizes {
		if will(s) {
			break
		}
	}
	return s
}

// Least is the smallest that a layout should count on: the style without what larger text has added to it.
func (s Style) Least() Style {
	if Enlarged() {
		s.Size = min(s.Size, max(s.Size/Enlargement, Smallest()))
	}
	return s
}

// Widest is the width of a text's longest word, which is the narrowest column that breaks none.
func (s Style) Widest(text string) (width float64) {
	for word := range strings.FieldsFuncSeq(bound(text), func(r rune) bool { return r == ' ' || r == '\n' }) {
		width = max(width, s.Width(word))
	}
	return width
}

// Height is the room that a text needs when it is wrapped to a width.
func (s Style) Height(text string, width float64) float64 {
	return float64(len(s.Wrap(text, width))) * s.Leading()
}

// Unbroken is the style made small enough, within reason, that a narrow column breaks no word of a text.
func (s Style) Unbroken(text string, width float64) Style {
	return s.largest(func(s Style) bool { return s.Widest(text) <= width })
}

// Within wraps text at the largest size, up to the style's own, at which it fits a room.
func (s Style) Within(text string, room geom.Vec) ([]string, Style) {
	s = s.largest(func(s Style) bool { return s.Height(text, room.X) <= room.Y && s.Widest(text) <= room.X })
	return s.Wrap(text, room.X), s
}

// closeLeading is for a label that has had to wrap.
func (s Style) closeLeading() float64 { return s.Size * 1.1 }

// Holds reports whether Canvas.Text can set a label in a room at this very size.
func (s Style) Holds(label string, room geom.Vec) bool {
	if s.Width(label) <= room.X {
		return true
	}
	return s.Widest(label) <= room.X && float64(len(s.Wrap(label, room.X)))*s.closeLeading() <= room.Y
}

// Fitted is the style at the largest size at which a room holds a label, or else at the smallest.
func (s Style) Fitted(label string, room geom.Vec) Style {
	// One line is worth what larger text has added.
	if s.Least().Width(label) <= room.X {
		return s.largest(func(s Style) bool { return s.Width(label) <= room.X })
	}
	return s.largest(func(s Style) bool { return s.Holds(label, room) })
}
