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
	style := Tiny.Sized(pick(f.Narrow(), 12.0, 14)).In(sprites.Gold).At(graph.Centre)
	var widths []float64
	for _, heading := range headings {
		widths = append(widths, style.Least().Widest(heading)+5)
	}
	if total(widths, 0) > f.Width-names {
		f.list(headings, rows)
		return
	}
	widths = level(widths, f.Width-names)
	f.tableHeadings(headings, names, widths, style)
	for i, row := range rows {
		f.Words = append(f.Words, text.Stated(row.Name, row.said(headings)))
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
				c.Text(cell, cells.CutLeft(widths[j], 0), Body.At(graph.Centre))
			}
		})
	}
}

func (row TableRow) said(headings []string) string {
	var said []string
	for i, cell := range row.Cells {
		said = append(said, text.T("{heading} {value}", headings[i], cell))
	}
	return text.Series(said)
}

// list is a table whose headings cannot stand side by side.
func (f *Form) list(headings []string, rows []TableRow) {
	for _, row := range rows {
		f.Words = append(f.Words, text.Stated(row.Name, row.said(headings)))
		f.Add(Label(f.Row(22), row.Name, Strong.Sized(16).In(row.Colour)))
		f.Height -= Gap
		f.paragraph(row.said(headings), Small)
	}
}

func (f *Form) tableHeadings(headings []string, indent float64, widths []float64, style graph.Style) {
	height := 0.0
	for i, heading := range headings {
		style.Size = min(style.Size, style.Unbroken(heading, widths[i]-4).Size)
	}
	for i, heading := range headings {
		height = max(height, style.Height(heading, widths[i]-4))
	}
	f.Paint(height+3, func(c *graph.Canvas, box geom.Rect) {
		box.CutLeft(indent, 0)
		for i, heading := range headings {
			c.Lines(style.Wrap(heading, widths[i]-4), box.CutLeft(widths[i], 0), style)
		}
	})
}
