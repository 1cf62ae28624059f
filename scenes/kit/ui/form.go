package ui

import (
	"strings"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
)

// Form stacks rows of text and controls down a column.
type Form struct {
	*graph.Node
	Width, Height float64
	// Footer is the buttons that stay in view while the rows scroll.
	Footer []Button
	// Words is the form's text, for a screen reader.
	Words []string
}

// NewForm starts a column whose origin is its top left corner.
func NewForm(width float64) *Form { return &Form{Node: graph.Group(), Width: width} }

// Narrow reports whether the form is as narrow as an upright phone.
func (f *Form) Narrow() bool { return f.Width < 420 }

// Row takes the next strip of the column.
func (f *Form) Row(height float64) geom.Rect {
	r := geom.R(0, f.Height, f.Width, height)
	f.Height += height + Gap
	return r
}

// Paint adds a row that is only a picture.
func (f *Form) Paint(height float64, paint func(c *graph.Canvas, box geom.Rect)) *graph.Node {
	return f.Add(Painted(f.Row(height), paint))
}

// Styled adds a paragraph.
func (f *Form) Styled(text string, style graph.Style) {
	f.Words = append(f.Words, text)
	f.paragraph(text, style)
}

func (f *Form) paragraph(text string, style graph.Style) {
	lines := style.Wrap(text, f.Width)
	f.Paint(float64(len(lines))*style.Leading(), func(c *graph.Canvas, box geom.Rect) { c.Lines(lines, box, style) })
}

// Text adds a paragraph of running text.
func (f *Form) Text(text string) { f.Styled(text, Body) }

// Aside adds a quieter paragraph.
func (f *Form) Aside(text string) { f.Styled(text, Small) }

// Problem adds a paragraph that says what went wrong, if anything did.
func (f *Form) Problem(text string) {
	if text != "" {
		f.Styled(text, Small.In(Danger.Lighter(0.3)))
	}
}

// Heading starts a section.
func (f *Form) Heading(title string) {
	if f.Height > 0 {
		f.Height += Gap
	}
	f.Words = append(f.Words, Sentence(title))
	style := Snug(Heading, title, f.Width)
	f.Paint(max(26, style.Height(title, f.Width)), func(c *graph.Canvas, box geom.Rect) {
		c.Text(title, box, style)
		box.CutLeft(style.Width(title), 12)
		if box.W > 0 {
			c.Fill(geom.R(box.X, 2, box.W, 1), sprites.Gold.Fade(0.25))
		}
	})
}

// Entry adds a term and what it means: side by side, or on a phone one over the other.
func (f *Form) Entry(term, meaning string) {
	f.Words = append(f.Words, text.Stated(term, strings.TrimSuffix(meaning, ".")))
	column, strong := f.Width*0.34, Strong.In(sprites.Turquoise)
	if f.Narrow() {
		f.paragraph(term, strong)
		f.Height -= Gap
		f.paragraph(meaning, Body)
		return
	}
	strong = strong.Unbroken(term, column)
	terms, lines := strong.Wrap(term, column), Body.Wrap(meaning, f.Width-column-Gap)
	height := func(lines []string) float64 { return float64(len(lines)) * Body.Leading() }
	f.Paint(max(height(terms), height(lines)), func(c *graph.Canvas, box geom.Rect) {
		left := box.CutLeft(column, Gap)
		c.Lines(terms, left.CutTop(height(terms), 0), strong)
		c.Lines(lines, box.CutTop(height(lines), 0), Body)
	})
}

// Figure is a number and what it counts.
type Figure struct{ Value, Label string }

// Figures adds a row of large numbers.
func (f *Form) Figures(figures ...Figure) {
	const gap, pad = 6, 4
	value, label := Strong.Sized(23).At(graph.Centre), Tiny.At(graph.Centre)
	var widths []float64
	for _, figure := range figures {
		f.Words = append(f.Words, text.Stated(figure.Label, figure.Value))
		widths = append(widths, max(value.Least().Width(figure.Value), label.Least().Widest(figure.Label))+2*pad+1)
	}
	cells, height := share(geom.R(0, f.Height, f.Width, 0), gap, [][]float64{widths}), 18.0
	for i, figure := range figures {
		width := cells[i].W - 2*pad
		height = max(height, Snug(label, figure.Label, width).Height(figure.Label, width))
	}
	f.Paint(44+height, func(c *graph.Canvas, box geom.Rect) {
		for i, figure := range figures {
			cell := box.CutLeft(cells[i].W, gap)
			c.Frame(sprites.Well, cell, sprites.White)
			cell = cell.Inset(pad, 7)
			c.Text(figure.Value, cell.CutTop(30, 0), value)
			c.Text(figure.Label, cell, label)
		}
	})
}

// labelled adds a label, and returns the place beside or below it for a control at least so wide.
func (f *Form) labelled(label string, least float64) geom.Rect {
	column := max(f.Width*0.3, Body.Width(label))
	if f.Width-column-Gap < least {
		f.paragraph(label, Body)
		f.Height -= Gap / 2
		return f.Row(Touch)
	}
	r := f.Row(Touch)
	f.Add(Label(r.CutLeft(column+1, Gap), label, Body))
	return r
}
