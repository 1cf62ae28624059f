package tileboard

import (
	"pyramids/internal/geom"
	"pyramids/scenes/graph"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

const readyName = "I'm ready"

// buildHandOver leaves the board, the counts and the log in view, and covers only the tray.
func (b *Board) buildHandOver() {
	next := b.seats[b.view.Actor()]
	panel := b.tray.Inset(-2, -4)
	if b.upright {
		panel = geom.R(b.tray.X, b.field.Y+tightGap, 190, 152)
	}
	b.cover.Add(ui.Plate(panel, sprites.Panel)).Touched = func() {}
	inner := panel.Inset(22, 12)
	var button geom.Rect
	if b.upright {
		inner = panel.Inset(20, 18)
		button = inner.CutBottom(50, ui.Gap)
	} else {
		button = inner.CutRight(geom.Clamp(inner.W*0.36, 110, 190), 12)
		button = button.Inset(0, button.H/2-25)
	}
	b.cover.Add(ui.Painted(inner.Inset(0, inner.H/2-26), func(c *graph.Canvas, box geom.Rect) {
		c.Text("Pass to", box.CutTop(20, 0), ui.Small)
		c.Text(next.Name, box, ui.Display.In(next.colour()))
	}))
	b.cover.Add(ui.Button{Label: readyName, Primary: true, Do: func() {
		b.leaverPresent = false
		b.showHand(b.view.Actor())
		b.buildControls()
		b.ask()
	}}.Node(button))
}
