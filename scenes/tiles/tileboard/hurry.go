package tileboard

import (
	"pyramids/internal/seat"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play/table"
)

// onlyWatching reports whether the players can do nothing but hurry things along.
func (s *shown) onlyWatching() bool { return s.animating || s.phase == seat.Waiting }

// hurry speeds a chain up, and ignores clicks for a moment after it, so that one too many makes no move.
// Once a tile is to be placed, clicks do not prolong that moment: a stray one would only pick a tile up.
func (ch *choices) hurry() {
	if !ch.placing() {
		ch.hurried, ch.guard = ch.onlyWatching(), table.ImpatientGap
	}
}

func (ch *choices) hurries() bool { return ch.onlyWatching() || ch.guard > 0 }

// hurryScreen takes every click on the table.
func (ch *choices) hurryScreen() *graph.Node {
	n := graph.New(ch.field.Union(ch.trayArea).Union(ch.caption).Inset(-ui.Gap, -tightGap))
	n.Touched = ch.hurry
	return n
}
