package tileboard

import (
	"pyramids/internal/seat"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play/table"
)

// onlyWatching reports whether the players can do nothing but hurry things along.
func (s *shown) onlyWatching() bool { return s.animating || s.phase == seat.Waiting && !s.apart() }

// nothingToChoose is also true while another device chooses a fall, so that the focus drifts to no button meanwhile.
func (s *shown) nothingToChoose() bool { return s.onlyWatching() || s.waitingApart() && !s.studying() }

// hurry speeds up what is being shown.
func (ch *choices) hurry() { ch.hurried, ch.impatient = true, true }

// slowTapping outlasts the gaps between even slow taps to hurry a chain along, in seconds.
const slowTapping = 0.7

// wary is how long a fall's controls wait for a gap in the presses, so that each fall is a new question.
func (ch *choices) wary() float64 {
	if ch.impatient {
		return slowTapping
	}
	return table.ImpatientGap
}

// hurryScreen takes every click on the table, and during a chain those where the buttons for a fall were.
func (ch *choices) hurryScreen() *graph.Node {
	area := ch.field.Union(ch.trayArea).Union(ch.caption)
	if ch.animating {
		area = area.Union(ch.recap)
	}
	n := graph.New(area.Inset(-ui.Gap, -tightGap))
	n.Touched = ch.hurry
	return n
}
