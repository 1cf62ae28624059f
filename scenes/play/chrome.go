package play

import (
	"cmp"
	"slices"

	"pyramids/fonts"
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// Reading is one cell of the status line. With no colour it is ivory.
type Reading struct {
	Label, Value string
	Colour       paint.Colour
}

// chrome is the screen's own parts: the note, the toolbar and the status line.
type chrome struct {
	*graph.Node
	screen   *Screen
	places   table.Places
	bars     *graph.Node
	tools    []graph.ID
	readings []Reading
	// preface, if set, may paint something else in the status line's place, and reports whether it has.
	preface func(*graph.Canvas, geom.Rect) bool

	fontArrivals int // when the note was last fitted
}

func newChrome(s *Screen) *chrome {
	c := &chrome{Node: graph.Group(), screen: s}
	c.Add(s.Note.sheet.Node)
	c.bars = c.Add(graph.Group())
	return c
}

func (c *chrome) place(places table.Places) {
	stage := c.screen.Stage
	if places != c.places || c.screen.language != text.Current() || c.fontArrivals != fonts.Arrivals() {
		c.places, c.tools = places, nil
		c.fontArrivals = fonts.Arrivals()
		c.screen.Note.sheet.Zoom(stage.Zoom())
		c.screen.Note.sheet.Fit(places.Note)
	}
	c.refresh()
}

// refresh builds the bars again if the mode now has other tools.
func (c *chrome) refresh() {
	tools := c.screen.mode.tools(c.places.ToolRows)
	ids := make([]graph.ID, len(tools))
	for i, tool := range tools {
		ids[i] = tool.ID
	}
	if slices.Equal(ids, c.tools) {
		return
	}
	c.tools = ids
	c.bars.Clear()
	c.bars.Add(toolbar(c.places, tools))
	if c.places.Status.W > 0 {
		c.bars.Add(c.status())
	}
}

// QuietAlpha is for buttons that should not catch a room's eye.
const QuietAlpha = 0.65

// MostTools is as many buttons as a toolbar may have. The rest belong in the pause menu.
const MostTools = 5

// ToolbarID is the node that holds them.
const ToolbarID graph.ID = "toolbar"

func toolbar(places table.Places, tools []ui.Button) *graph.Node {
	const widest, tallest = 140, 64 // so that a few buttons do not grow to fill the room of many
	count, size := float64(len(tools)), places.Tools.Size()
	columns := len(tools)
	switch places.ToolRows {
	case table.OneRow, table.Quiet:
		size.X = min(size.X, count*widest)
	case table.TwoRows:
		return twoRows(places.Tools, tools)
	case table.Column:
		columns, size.Y = 1, min(size.Y, count*tallest)
	}
	bar := ui.Buttons(geom.Around(places.Tools.Centre(), size), columns, toolGap, tools...)
	bar.ID = ToolbarID
	if places.ToolRows == table.Quiet {
		bar.Alpha = QuietAlpha
	}
	return bar
}

const toolGap = 4

// twoRows fills both rows, though the count be odd.
func twoRows(r geom.Rect, tools []ui.Button) *graph.Node {
	bar, upper := graph.Group(), (len(tools)+1)/2
	bar.ID = ToolbarID
	for i := range tools {
		tools[i].Stacked = true
	}
	for i, row := range slices.Collect(slices.Chunk(tools, upper)) {
		bar.Add(ui.Buttons(r.Cell(i, 1, 2, toolGap), len(row), toolGap, row...))
	}
	return bar
}

// status is read afresh for as long as it can be seen, under a dialog too. Only it is repainted when it changes.
func (c *chrome) status() *graph.Node {
	n := ui.Painted(c.places.Status, c.paintStatus)
	n.Name = text.T("Status")
	n.Tick = func(float64) bool {
		if now := c.screen.mode.readings(); !slices.Equal(now, c.readings) {
			c.readings = now
			c.screen.Stage.RedrawOnly(n)
		}
		return false
	}
	return n
}

func (c *chrome) paintStatus(canvas *graph.Canvas, box geom.Rect) {
	const valueHeight = 21
	if c.preface != nil && c.preface(canvas, box) {
		return
	}
	canvas.Frame(sprites.Plate, box, sprites.White)
	box = box.Inset(3, 4)
	readings := c.readings
	if box.W > box.H && len(readings) > 4 && sum(statusWidths(readings)) > box.W {
		readings = readings[1:] // the deal's name, which the menu gives too
	}
	cells := statusCells(box, readings)
	for i, r := range readings {
		cell := cells[i]
		label, lines := ui.Tiny.In(sprites.Gold).At(graph.Centre), []string{r.Label}
		if box.H > box.W { // a column has the height for a level's title, but not the width
			lines, label = label.Unbroken(r.Label, cell.W-4).Within(r.Label, geom.V(cell.W-4, cell.H-valueHeight))
		}
		labelHeight := float64(len(lines)) * label.Leading()
		cell = cell.Inset(2, (cell.H-labelHeight-valueHeight)/2)
		canvas.Lines(lines, cell.CutTop(labelHeight, 0), label)
		canvas.Text(r.Value, cell, ui.Strong.In(cmp.Or(r.Colour, sprites.Ivory)).At(graph.Centre))
	}
}

// statusCells shares a row out by what its readings need.
func statusCells(box geom.Rect, readings []Reading) (cells []geom.Rect) {
	if box.H > box.W {
		for i := range readings {
			cells = append(cells, box.Cell(i, 1, len(readings), 0))
		}
		return cells
	}
	widths := statusWidths(readings)
	spare := box.W - sum(widths)
	for _, width := range widths {
		if spare < 0 {
			width += spare * width / sum(widths)
		} else {
			width += spare / float64(len(widths))
		}
		cells = append(cells, box.CutLeft(width, 0))
	}
	return cells
}

// statusWidths counts no value as shorter than a clock, so that the cells stay put while it changes.
func statusWidths(readings []Reading) (widths []float64) {
	value := ui.Strong.Least()
	for _, r := range readings {
		widths = append(widths, max(ui.Tiny.Least().Width(r.Label), value.Width(r.Value), value.Width("00:00"))+5)
	}
	return widths
}

func sum(widths []float64) (total float64) {
	for _, width := range widths {
		total += width
	}
	return total
}

// describe asks the mode afresh, as a tile table has no status line.
func (c *chrome) describe() string {
	said := []string{c.screen.mode.standing()}
	for _, r := range c.screen.mode.readings() {
		said = append(said, text.Stated(r.Label, r.Value))
	}
	return text.Join(said...)
}
