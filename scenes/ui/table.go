package ui

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/graph"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// TableRow is a name and its figures.
type TableRow struct {
	Name   string
	Colour paint.Colour
	Cells  []string
}

// Cells writes numbers for a TableRow.
func Cells(numbers ...int) (cells []string) {
	for _, n := range numbers {
		cells = append(cells, text.Number(n))
	}
	return cells
}

// Table adds rows of figures under headings. On a phone, each name has a line of its own.
func (f *Form) Table(headings []string, rows []TableRow) {
	const line = 26.0
	names, height := f.Width*0.25, line
	if f.Narrow() {
		names, height = 0, 2*line-8
	}
	paintCells := func(c *graph.Canvas, box geom.Rect, cells []string, style graph.Style) {
		box.CutLeft(names, 0)
		for i, cell := range cells {
			c.Text(cell, box.Cell(i, len(cells), 1, 0).Inset(-2, 0), style.At(graph.Centre))
		}
	}
	f.Paint(18, func(c *graph.Canvas, box geom.Rect) {
		paintCells(c, box, headings, Tiny.Sized(pick(f.Narrow(), 12.0, 14)).In(sprites.Gold))
	})
	for i, row := range rows {
		var said []string
		for j, cell := range row.Cells {
			said = append(said, text.T("{heading} {value}", headings[j], cell))
		}
		f.Words = append(f.Words, text.T("{label}: {value}.", row.Name, text.Series(said)))
		f.Height -= Gap - 1
		f.Paint(height, func(c *graph.Canvas, box geom.Rect) {
			if i%2 == 0 {
				c.Box(box.Inset(-4, 0), 5, sprites.Night.Fade(0.4))
			}
			name := geom.R(box.X+4, box.Y, names-Gap, line)
			if f.Narrow() {
				name.W = box.W - Gap
			}
			c.Text(row.Name, name, Strong.Sized(16).In(row.Colour))
			paintCells(c, box.CutBottom(line, 0), row.Cells, Body)
		})
	}
}
