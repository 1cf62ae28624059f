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
	ch.cover.Add(ui.Button{ID: readyID, Label: text.T("I'm ready"), Primary: true, Wary: slowTapping, Do: ch.host.TakeScreen}.Node(button))
}

// peekButton turns a hand up again, for a player who wants to see it before choosing a fall.
func (ch *choices) peekButton() *graph.Node {
	peek := func() {
		ch.tray.covered = false
		ch.tray.update()
		ch.build()
		ch.focus()
	}
	button := ui.Button{ID: "peek", Label: text.T("Show my hand"), Wary: slowTapping, Do: peek}
	if ch.upright {
		button.Name, button.Label, button.Glyph = button.Label, "", sprites.Person
	}
	return button.Node(geom.Around(ch.trayArea.Centre(), geom.V(min(ch.trayArea.W-ui.Gap, 4*(ch.handTile+8)), max(ui.Touch, ch.handTile+6))))
}
