package statistics

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/cabinet"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// honoursButton cuts its place from the right of a row. It has a label only where the row is long.
func (s *Scene) honoursButton(row *geom.Rect) *graph.Node {
	const longRow = 900
	label, width := text.T("Honours"), ui.Touch
	if row.W >= longRow {
		width += ui.Strong.Width(label) + ui.Pad
	}
	n := graph.New(row.CutRight(width, ui.Gap/2).Inset(0, (faceSize-ui.Touch)/2))
	n.Name, n.Tap = label, func() { s.Stage.Push(cabinet.New(s.Stage, s.person.Name())) }
	n.Paint = func(c *graph.Canvas) {
		box := ui.PaintButton(c, n, sprites.Well)
		award.PaintAmulet(c, "scarab", true, box.CutLeft(ui.Touch, 0).Centre(), ui.Touch-6)
		if width > ui.Touch {
			c.Text(label, box, ui.Strong)
		}
	}
	return n
}
