package pages

import (
	"cmp"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// Controls is the page of gestures, keys and pad buttons.
func Controls(stage *scenes.Stage) *scenes.Page {
	page := scenes.NewPage(stage, text.T("Controls"), func(f *ui.Form) {
		f.Heading(text.T("Mouse and touch"))
		f.Entry(text.T("Drag"), text.T("Carry a card to its partner, or a tile to a spot"))
		f.Entry(text.T("Tap, tap"), text.T("Choose the piece, then where it goes"))
		f.Entry(text.T("Hover or hold"), text.T("Explain a tile, or preview a spot or a fall"))
		f.Entry(text.T("Tap in mayhem"), text.T("Hurry it along"))
		for _, section := range action.Table {
			f.Heading(text.T(section.Title))
			columns(f, [3]string{"", text.T("Keys"), text.T("Gamepad")}, [3]graph.Style{ui.Tiny, ui.Tiny, ui.Tiny})
			for _, row := range section.Rows {
				bindingRow(f, row)
			}
		}
	})
	page.Width = 700
	return page
}

func bindingRow(f *ui.Form, row action.Row) {
	meaning := text.T(row.Meaning)
	said := text.T("{meaning}: {keys}.", meaning, row.Keys())
	if row.Buttons() != "" {
		said = text.T("{meaning}: {keys}, or on a gamepad {buttons}.", meaning, row.Keys(), row.Buttons())
	}
	f.Words = append(f.Words, said)
	plain, strong := ui.Body, ui.Strong
	if f.Narrow() {
		plain.Size, strong.Size = 15, 14
	}
	columns(f, [3]string{meaning, row.Keys(), cmp.Or(row.Buttons(), "–")}, [3]graph.Style{plain, strong.In(sprites.Turquoise), strong.In(sprites.Gold)})
}

func columns(f *ui.Form, cells [3]string, styles [3]graph.Style) {
	widths := [3]float64{f.Width*0.42 - ui.Gap, f.Width*0.35 - ui.Gap, f.Width * 0.23}
	if f.Narrow() { // the meaning has a line of its own
		if cells[0] != "" {
			lines := styles[0].Wrap(cells[0], f.Width)
			f.Paint(styles[0].Height(cells[0], f.Width), func(c *graph.Canvas, box geom.Rect) { c.Lines(lines, box, styles[0]) })
			f.Height -= ui.Gap
		}
		cells[0], widths = "", [3]float64{0, f.Width*0.55 - ui.Gap, f.Width * 0.45}
	}
	var lines [3][]string
	var heights [3]float64
	for i, cell := range cells {
		styles[i] = styles[i].Unbroken(cell, widths[i])
		lines[i] = styles[i].Wrap(cell, widths[i])
		heights[i] = float64(len(lines[i])) * styles[i].Leading()
	}
	f.Paint(max(heights[0], heights[1], heights[2]), func(c *graph.Canvas, box geom.Rect) {
		for i := range cells {
			column := box.CutLeft(widths[i], min(ui.Gap, widths[i]))
			c.Lines(lines[i], column.CutTop(heights[i], 0), styles[i])
		}
	})
}
