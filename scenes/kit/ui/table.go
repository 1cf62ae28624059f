package ui

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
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
	f.tableHeadings(headings, names)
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
			cells := box.CutBottom(line, 0)
			cells.CutLeft(names, 0)
			for j, cell := range row.Cells {
				c.Text(cell, cells.Cell(j, len(row.Cells), 1, 0), Body.At(graph.Centre))
			}
		})
	}
}

func (f *Form) tableHeadings(headings []string, indent float64) {
	style := Tiny.Sized(pick(f.Narrow(), 12.0, 14)).In(sprites.Gold).At(graph.Centre)
	wrapped, most := make([][]string, len(headings)), 0
	for i, heading := range headings {
		wrapped[i] = style.Wrap(heading, (f.Width-indent)/float64(len(headings))-4)
		most = max(most, len(wrapped[i]))
	}
	f.Paint(float64(most)*style.Leading()+3, func(c *graph.Canvas, box geom.Rect) {
		box.CutLeft(indent, 0)
		for i, lines := range wrapped {
			c.Lines(lines, box.Cell(i, len(wrapped), 1, 0), style)
		}
	})
}
