package tileboard

import (
	"pyramids/scenes/graph"
	"pyramids/scenes/pages"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// buildFurniture makes what lies under the tiles.
func (b *Board) buildFurniture() {
	b.furniture.Clear()
	field := b.furniture.Add(graph.New(b.field))
	field.Tap, field.Quiet = b.tapField, true
	b.furniture.Add(graph.Group()).Paint = b.paintTray
	b.furniture.Add(ui.Plate(b.logArea, sprites.Plate))
	b.furniture.Add(b.log.build(b.logArea))
	for i := range b.seats {
		b.furniture.Add(b.plate(i))
	}
}

func (b *Board) buildControls() {
	tools := []ui.Button{
		{Label: "Menu", Glyph: sprites.Menu, Do: b.pause},
		{Label: "Tiles", Glyph: sprites.Grid, Do: b.showReference},
		pages.MuteButton(b.Stage),
	}
	if !b.secret() {
		tools = append(tools,
			ui.Button{Label: "Undo", Glyph: sprites.Undo, Do: b.undo, Off: func() bool { return !b.canUndo() }},
			ui.Button{Label: "Redo", Glyph: sprites.Redo, Do: b.redo, Off: func() bool { return !b.canRedo() }})
	}
	tools = append(tools, ui.Button{Label: "Rules", Glyph: sprites.Book, Do: pages.Opens(b.Stage, pages.FlamingRules)})
	columns := len(tools)
	if b.tools.H > 2*ui.Touch {
		columns = (columns + 1) / 2
	}
	b.controls.Clear()
	b.controls.Add(ui.Buttons(b.tools, columns, tightGap, tools...))
}
