package play

import (
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/internal/text"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
)

// mode is one way of having a game on the screen: its buttons, its words and its ending. Each has a file of its own.
type mode interface {
	wants() table.Wants
	tools(rows table.ToolRows) []ui.Button
	readings() []Reading
	// standing says what the mode shows besides its readings.
	standing() string
	// changed follows each change of position at once, and settled once the table has shown it and no move is to make itself.
	changed()
	settled()
	// ask puts up the note that the position calls for.
	ask()
	refusalWords(move match.Move, refusal referee.Refusal) string
	update(seconds float64)
	act(a action.Action) bool
}

// plainMode is what a mode does unless it says otherwise.
type plainMode struct{}

func (plainMode) wants() table.Wants { return table.Wants{} }
func (plainMode) standing() string   { return "" }
func (plainMode) changed()           {}
func (plainMode) settled()           {}
func (plainMode) update(float64)     {}

func (s *Screen) undoButton() ui.Button {
	return ui.Button{ID: "undo", Label: text.T("Undo"), Glyph: sprites.Undo, Do: s.undo, Off: func() bool { return !s.canUndo() }}
}

func (s *Screen) canUndo() bool {
	undo := s.seat.Offers().Undo
	return undo != nil && undo.CanUndo()
}

func (s *Screen) undo() {
	s.Touched()
	if s.canUndo() {
		s.seat.Offers().Undo.Undo()
	}
}

func (s *Screen) redoButton() ui.Button {
	return ui.Button{ID: "redo", Label: text.T("Redo"), Glyph: sprites.Redo, Do: s.redo, Off: func() bool { return !s.canRedo() }}
}

func (s *Screen) canRedo() bool {
	undo := s.seat.Offers().Undo
	return s.Choosing() && undo != nil && undo.CanRedo()
}

func (s *Screen) redo() {
	if s.canRedo() {
		s.Touched()
		s.seat.Offers().Undo.Redo()
	}
}

func hintButton(hint func(), allowed func() bool) ui.Button {
	return ui.Button{ID: "hint", Label: text.T("Hint"), Glyph: sprites.Hint, Do: hint, Off: func() bool { return !allowed() }}
}

func menuButton(pause func()) ui.Button {
	return ui.Button{ID: "menu", Label: text.T("Menu"), Glyph: sprites.Menu, Do: pause}
}

func (s *Screen) rulesButton() ui.Button {
	return ui.Button{ID: "rules", Label: text.T("Rules"), Glyph: sprites.Book, Do: pages.Opens(s.Stage, s.table.Rules())}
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
