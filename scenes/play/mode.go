package play

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
)

// mode is the screen's side of a referee's mode: its buttons, its words and its ending. Each has a file of its own.
type mode interface {
	wants() table.Wants
	tools(rows table.ToolRows) []ui.Button
	readings() []Reading
	// changed follows each change of position at once, and settled once the table has shown it and no computer is to move.
	changed()
	settled()
	// touched follows the player's picking up a piece or trying a move.
	touched()
	update(seconds float64)
	act(a action.Action) bool
}

// plainMode is what a mode does unless it says otherwise: nothing.
type plainMode struct{}

func (plainMode) wants() table.Wants { return table.Wants{} }
func (plainMode) touched()           {}
func (plainMode) update(float64)     {}

func menuButton(pause func()) ui.Button {
	return ui.Button{ID: "menu", Label: text.T("Menu"), Glyph: sprites.Menu, Do: pause}
}

func (s *Screen) rulesButton() ui.Button {
	return ui.Button{ID: "rules", Label: text.T("Rules"), Glyph: sprites.Book, Do: pages.Opens(s.Stage, s.game.Rules())}
}

// paintAside is a plate with a small line over a large one.
func paintAside(c *graph.Canvas, box geom.Rect, small, large string) {
	c.Frame(sprites.Plate, box, sprites.White)
	over, under := ui.Tiny.At(graph.Centre), ui.Heading.At(graph.Centre)
	if box.H > 80 {
		over, under = ui.Strong.At(graph.Centre), ui.Display.At(graph.Centre)
	}
	box = box.Inset(12, (box.H-over.Leading()-under.Leading())/2)
	c.Text(small, box.CutTop(over.Leading(), 0), over)
	c.Text(large, box, under)
}
