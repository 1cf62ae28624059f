package tileboard

import (
	"pyramids/internal/geom"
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
	if b.size.X > b.size.Y { // or the sun would glare through the gaps in the side column
		b.furniture.Add(ui.Painted(b.plates.Union(b.tools), func(c *graph.Canvas, box geom.Rect) {
			c.Haze(box.Inset(-ui.Gap, -ui.Pad), ui.Pad, ui.Pad, sprites.Night.Fade(0.7))
		}))
	}
	area := b.logArea
	if b.replay != nil && area.H < 260 { // the chart matters more, and captions tell the rest
		b.furniture.Add(b.scrubber(area))
		b.log.build(area)
	} else {
		if b.replay != nil {
			b.furniture.Add(b.scrubber(area.CutTop(150, ui.Gap)))
		}
		b.furniture.Add(ui.Plate(area, sprites.Plate))
		if b.lesson != nil {
			b.furniture.Add(ui.Painted(area.CutTop(min(56, area.H-10), 0).Inset(12, 0), b.paintLessonTitle))
		}
		b.furniture.Add(b.log.build(area))
	}
	for i := range b.seats {
		b.furniture.Add(b.plate(i))
	}
}

func (b *Board) toolbar() []ui.Button {
	if b.replay != nil {
		return b.replay.Buttons(b.Stage, b.toolsInTwoRows())
	}
	tools := []ui.Button{{Label: "Menu", Glyph: sprites.Menu, Do: b.pause}}
	if b.undoable() {
		tools = append(tools,
			ui.Button{Label: "Undo", Glyph: sprites.Undo, Do: b.undo, Off: func() bool { return !b.canUndo() }},
			ui.Button{Label: "Redo", Glyph: sprites.Redo, Do: b.redo, Off: func() bool { return !b.canRedo() }})
	}
	if b.lesson == nil && b.humans() > 0 {
		tools = append(tools, ui.Button{Label: "Hint", Glyph: sprites.Hint, Do: b.askHint, Off: func() bool { return !b.canHint() }})
	} else {
		tools = append(tools, ui.Button{Label: "Rules", Glyph: sprites.Book, Do: pages.Opens(b.Stage, pages.FlamingRules)})
	}
	return append(tools, ui.Button{Label: "Tiles", Glyph: sprites.Grid, Do: b.showReference}, pages.MuteButton(b.Stage))
}

func (b *Board) toolHasFocus() bool {
	n := b.Focused()
	return n != nil && n.Focused && n.Parent() != nil && n.Parent().Parent() == b.controls
}

func (b *Board) buildControls() {
	tools := b.toolbar()
	columns := len(tools)
	if b.toolsInTwoRows() {
		columns = (columns + 1) / 2
	}
	b.controls.Clear()
	b.controls.Add(ui.Buttons(b.tools, columns, tightGap, tools...))
}
