package tileboard

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

const readyID graph.ID = "ready"

// readyWary outlasts even a slow tapping to hurry a chain along, since a slip here would show a hand.
const readyWary = 0.7

// buildHandOver leaves the board, the counts and the log in view, and covers only the tray.
func (ch *choices) buildHandOver() {
	next := ch.view.Players[ch.view.Actor()]
	panel := ch.trayArea.Inset(-2, -4)
	if ch.upright {
		panel = geom.R(ch.trayArea.X, ch.field.Y+tightGap, 190, 152).Within(ch.field.Union(ch.trayArea))
	}
	ch.cover.Add(ui.Plate(panel, sprites.Panel)).Touched = func() {}
	inner := panel.Inset(22, 12)
	var button geom.Rect
	if ch.upright {
		inner = panel.Inset(20, 18)
		button = inner.CutBottom(50, ui.Gap)
	} else {
		button = inner.CutRight(geom.Clamp(inner.W*0.36, 110, 190), 12)
		button = button.Inset(0, button.H/2-25)
	}
	ch.cover.Add(ui.Painted(inner.Inset(0, inner.H/2-26), func(c *graph.Canvas, box geom.Rect) {
		c.Text(text.T("Pass to"), box.CutTop(20, 0), ui.Small)
		c.Text(next.Name, box, ui.Display.In(award.ColourOf(next)))
	}))
	ch.cover.Add(ui.Button{ID: readyID, Label: text.T("I'm ready"), Primary: true, Wary: readyWary, Do: ch.host.TakeScreen}.Node(button))
}
