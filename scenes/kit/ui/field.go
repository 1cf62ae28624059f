package ui

import (
	"strings"

	"pyramids/internal/geom"
	"pyramids/internal/letters"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
)

// paintEditing shows the part of the text around the caret.
func paintEditing(c *graph.Canvas, box geom.Rect, e *graph.Editor) {
	before, after := aroundCaret(e.Before+e.Selected+e.Composing, e.After, box.W)
	line := letters.Isolate(before + after)
	start := strings.Index(line, before+after)
	caretAt := func(offset int) float64 { return box.X + Body.Face.Caret(line, start+offset, Body.Size) }

	caret := caretAt(len(before))
	if e.Selected != "" {
		// In text of two directions, the ends of a selection need not be its edges.
		left, right := caret, caret
		for offset := range letters.Clusters(before) {
			if offset >= len(before)-len(e.Selected) {
				left, right = min(left, caretAt(offset)), max(right, caretAt(offset))
			}
		}
		if e.Selected == before+after {
			left, right = box.X, box.X+Body.Width(line)
		}
		c.Fill(geom.R(left-1, box.Y, right-left+2, box.H), sprites.Lapis.Lighter(0.15))
	}
	c.Text(line, box, Body)
	c.Fill(geom.R(caret, box.Y, 1.5, box.H), sprites.Turquoise)
}

// aroundCaret drops clusters from the far ends of the text on each side of the caret, until the two fit a width.
func aroundCaret(before, after string, width float64) (string, string) {
	const mostBytes = 320 // more than any field shows, so that a long paste is not measured
	for len(before) > mostBytes || before != "" && Body.Width(before) > width {
		before = before[len(letters.First(before)):]
	}
	after = letters.Start(after, mostBytes/4)
	for after != "" && Body.Width(before+after) > width {
		after = strings.TrimSuffix(after, letters.Last(after))
	}
	return before, after
}
