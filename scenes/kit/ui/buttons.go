package ui

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
)

// Cramped reports whether buttons of a width must be Stacked.
func Cramped(width float64, buttons []Button) bool {
	return slices.ContainsFunc(buttons, func(b Button) bool {
		return b.Glyph != sprites.NoGlyph && b.across(Strong.Least())+20 > width
	})
}

// Buttons fills a rectangle with a grid of buttons. A long label takes width from the short ones in its row.
// Where even that leaves too little, the glyphs stand alone.
func Buttons(r geom.Rect, columns int, gap float64, buttons ...Button) *graph.Node {
	rows := (len(buttons) + columns - 1) / columns
	buttons = slices.Clone(buttons)
	cramped := Cramped(r.Cell(0, columns, rows, gap).W, buttons)
	for i := range buttons {
		buttons[i].Stacked = buttons[i].Stacked || cramped
	}
	var cells []geom.Rect
	for row := range slices.Chunk(buttons, columns) {
		strip := r.Cell(len(cells)/columns, 1, rows, gap)
		strip.W -= float64(columns-len(row)) * (strip.W + gap) / float64(columns)
		cells = append(cells, share(strip, gap, needs(row, strip.H))...)
	}
	caption, bare := commonCaption(buttons, cells)
	group := graph.Group()
	for i, b := range buttons {
		b.caption, b.bare = caption, bare
		group.Add(b.Node(cells[i]))
	}
	return group
}

// commonCaption is one size for all the labels that stand under glyphs. They are left bare if none will do.
func commonCaption(buttons []Button, cells []geom.Rect) (size float64, bare bool) {
	style := stackedStyle()
	for i, b := range buttons {
		if b.captioned() {
			room := geom.V(cells[i].W-2*captionPad, cells[i].H-captionTop)
			style.Size = min(style.Size, stackedStyle().Fitted(b.Label, room).Size)
			bare = bare || !style.Holds(b.Label, room)
		}
	}
	return style.Size, bare
}

// needs is the widths that a row's buttons would like, and then the widths that they can make do with.
func needs(row []Button, height float64) [][]float64 {
	var liked, modest, tight, least []float64
	for _, b := range row {
		if b.captioned() {
			liked = append(liked, stackedStyle().Width(b.Label)+2*captionPad+1)
			modest = append(modest, Tiny.Width(b.Label)+2*captionPad+1)
			tight = append(tight, Tiny.Least().Width(b.Label)+2*captionPad)
			least = append(least, narrowest(Tiny.Least(), b.Label, height-captionTop)+2*captionPad)
			continue
		}
		wrapped := narrowest(Strong.Least(), b.Label, height-2*facePad) + 2*facePad
		liked = append(liked, Strong.Least().Width(b.Label)+2*facePad+1)
		modest, tight, least = append(modest, wrapped), append(tight, wrapped), append(least, wrapped)
	}
	return [][]float64{liked, modest, tight, least}
}

// narrowest is about the least width in which a label can be set.
func narrowest(style graph.Style, label string, height float64) float64 {
	width := style.Widest(label) + 1
	for !style.Holds(label, geom.V(width, height)) {
		width += 4
	}
	return width
}

// share cuts a strip into cells as nearly equal as the first set of widths that fits allows, and else equal.
func share(strip geom.Rect, gap float64, wishes [][]float64) (cells []geom.Rect) {
	count := len(wishes[0])
	room := strip.W - gap*float64(count-1)
	widths := slices.Repeat([]float64{room / float64(count)}, count)
	if i := slices.IndexFunc(wishes, func(wish []float64) bool { return total(wish, fingerWidth()) <= room }); i >= 0 {
		widths = level(wishes[i], room)
	}
	for _, width := range widths {
		cells = append(cells, strip.CutLeft(width, gap))
	}
	return cells
}

// fingerWidth is Touch, without what larger text has added to it.
func fingerWidth() float64 { return Touch * max(0.9, Strong.Least().Size/Strong.Size) }

func total(widths []float64, least float64) (sum float64) {
	for _, width := range widths {
		sum += max(width, least)
	}
	return sum
}

// level widens the narrowest of some widths until together they fill a room.
func level(widths []float64, room float64) (levelled []float64) {
	count := float64(len(widths))
	for _, width := range slices.Backward(slices.Sorted(slices.Values(widths))) {
		if count > 1 && width > room/count {
			room, count = room-width, count-1
		}
	}
	for _, width := range widths {
		levelled = append(levelled, max(width, room/count))
	}
	return levelled
}

// Columns is how many buttons of a height can stand side by side in a width, with no label made smaller.
func Columns(size geom.Vec, gap float64, buttons []Button) int {
	tooWide := func(row []Button) bool {
		for i := range row {
			row[i].Stacked = true
		}
		return total(needs(row, size.Y)[1], Touch)+gap*float64(len(row)-1) > size.X
	}
	columns := len(buttons)
	for columns > 1 && slices.ContainsFunc(slices.Collect(slices.Chunk(slices.Clone(buttons), columns)), tooWide) {
		columns = (columns + 1) / 2
	}
	return columns
}

// Buttons adds a row of buttons, or more rows if their labels need them.
func (f *Form) Buttons(buttons ...Button) {
	if len(buttons) == 0 {
		return
	}
	columns := Columns(geom.V(f.Width, Touch+4), Gap, buttons)
	if Cramped((f.Width+Gap)/float64(columns)-Gap, buttons) { // in every row, so that they match
		buttons = slices.Clone(buttons)
		for i := range buttons {
			buttons[i].Stacked = true
		}
	}
	for row := range slices.Chunk(buttons, columns) {
		height, width := Touch+4, (f.Width+Gap)/float64(len(row))-Gap
		for _, b := range row {
			if b.Detail != "" {
				height = max(height, b.detailedHeight(width))
			}
		}
		f.Add(Buttons(f.Row(height), len(row), Gap, row...))
	}
}
