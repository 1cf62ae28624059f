package tileboard

import (
	"fmt"

	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/graph"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// buildChoices makes the nodes that take input in the current phase.
func (b *Board) buildChoices() {
	b.choices.Clear()
	b.cover.Clear()
	b.spots, b.options = nil, map[*graph.Node]option{}
	b.Stage.Redraw()
	switch b.phase {
	case placing:
		for _, cell := range b.view.Board().Spots() {
			b.spots = append(b.spots, b.choices.Add(b.spot(cell)))
		}
	case falling:
		b.choices.Add(b.arrow(flaming.Left))
		b.choices.Add(b.arrow(flaming.Right))
	case handingOver:
		b.buildHandOver()
	default:
	}
	for i := range b.hand.tiles {
		b.choices.Add(b.handHandle(i))
	}
	b.weighSpots()
	if b.waiting() || b.guard > 0 {
		screen := b.cover.Add(graph.New(b.field.Union(b.tray).Union(b.caption).Inset(-ui.Gap, -tightGap)))
		screen.Touched = b.hurry
	}
}

func (b *Board) focusFirstChoice() {
	switch b.phase {
	case placing:
		b.Focus(b.choices.Find(b.hand.tiles[0].tile.Name()))
	case falling:
		b.Focus(b.choices.Find(fallName(flaming.Left)))
	case handingOver:
		b.Focus(b.cover.Find(readyName))
	default:
	}
}

// SpotName is what a screen reader calls an open spot.
func SpotName(c flaming.Cell) string { return "Spot " + c.String() }

func (b *Board) spot(cell flaming.Cell) *graph.Node {
	n := graph.New(b.camera.box(cell))
	n.Name, n.Quiet = SpotName(cell), true
	n.Value = func() string { return b.describeSpot(cell) + ". " + b.options[n].words }
	n.Tap = func() { b.place(cell) }
	n.Tick = func(float64) bool { n.Place(b.camera.box(cell)); return false }
	n.Paint = func(c *graph.Canvas) {
		box, radius := n.Box().Inset(2, 2), b.camera.aimTile*0.09
		o, weighed := b.options[n]
		if b.hint != nil && b.hint.Cell == cell {
			paintHint(c, n.Box())
		}
		switch {
		case b.previewing != nil && b.previewing.move.Cell == cell:
		case b.hand.chosen == flaming.NoTile:
			c.Box(box, radius, sprites.Night.Fade(0.3))
			c.Outline(box, radius, 1.5, sprites.Gold.Fade(0.8))
			c.Glyph(sprites.Plus, geom.Vec{}, b.camera.aimTile*0.3, sprites.Gold.Fade(0.8))
		default:
			c.Box(box, radius, sprites.Night.Fade(0.45))
			c.Box(box, radius, b.verdictColour(o).Fade(0.22))
			c.Frame(sprites.Ring, box, b.verdictColour(o))
			if weighed {
				b.paintVerdict(c, geom.Vec{}, geom.Clamp(b.camera.aimTile*0.4, 18, 30), o)
			}
		}
		ui.PaintFocus(c, n)
	}
	return n
}

var hintColour = sprites.Turquoise.Lighter(0.25)

func paintHint(c *graph.Canvas, box geom.Rect) {
	c.Haze(box, 10, 10, hintColour.Fade(0.5))
	c.Outline(box.Inset(-2, -2), 10, 3.5, hintColour)
}

// nearestSpot reaches a finger's width at least, however small the spots are.
func (b *Board) nearestSpot(at geom.Vec) *graph.Node {
	return graph.Nearest(b.spots, at, max(ui.Touch, b.camera.tile*0.8))
}

func (b *Board) placeAt(at geom.Vec) {
	if spot := b.nearestSpot(at); spot != nil {
		at = spot.Pos
	} else if !b.field.Contains(at) {
		b.refuse("Drop the tile on one of the glowing spots.")
		return
	}
	b.place(b.camera.cellAt(at))
}

func (b *Board) place(cell flaming.Cell) {
	if b.hand.chosen == flaming.NoTile {
		b.refuse("Choose a tile from your hand first.")
		return
	}
	b.play(flaming.Move{Tile: b.hand.chosen, Cell: cell})
}

// tapField is a tap on the board that missed the spots.
func (b *Board) tapField() {
	if b.phase == placing && b.hand.chosen != flaming.NoTile {
		b.placeAt(b.Pointer())
	}
}

func fallName(d flaming.Direction) string { return fmt.Sprint("Fall ", d) }

func (b *Board) arrow(d flaming.Direction) *graph.Node {
	tile, _ := b.view.Falling()
	move, n := flaming.Move{Fall: d}, graph.Group()
	b.weigh(n, move)
	n.Name, n.Quiet, n.Tap = fallName(d), true, func() { b.play(move) }
	n.Value = func() string { return b.options[n].words }
	n.Tick = func(float64) bool {
		side, box := geom.Clamp(b.camera.aimTile*0.85, 50, 76), b.camera.box(tile.Cell)
		pair := geom.Around(box.Centre(), geom.V(box.W+2*side+2*ui.Gap, side)).Within(b.field)
		if pair.Centre().X != box.Centre().X { // no room on one side, so both go above the tile
			pair = geom.Around(box.At(0.5, 0).Sub(geom.V(0, side/2+tightGap)), geom.V(2*side+ui.Gap, side)).Within(b.field)
		}
		n.Place(square(pair.Inset(side/2, 0).At(float64(d+1)/2, 0.5), side))
		return false
	}
	n.Tick(0)
	n.Paint = func(c *graph.Canvas) {
		if b.hint != nil && b.hint.Fall == d {
			ui.PaintHalo(c, n.Box(), hintColour)
		}
		box, glyph := ui.PaintButton(c, n, sprites.GoldButton), sprites.ArrowLeft
		if d == flaming.Right {
			glyph = sprites.ArrowRight
		}
		c.Glyph(glyph, box.Centre(), box.W*0.66, sprites.Ink)
		if o, ok := b.options[n]; ok {
			b.paintVerdict(c, box.At(0.5, 0), 22, o)
		}
	}
	return n
}

const readyName = "I'm ready"

// buildHandOver leaves the board, the counts and the log in view, and covers only the tray.
func (b *Board) buildHandOver() {
	next := b.seats[b.view.Actor()]
	panel := b.tray.Inset(-2, -4)
	if b.upright {
		panel = geom.R(b.tray.X, b.field.Y+tightGap, 190, 152)
	}
	b.cover.Add(ui.Plate(panel, sprites.Panel)).Touched = func() {}
	inner := panel.Inset(22, 12)
	var button geom.Rect
	if b.upright {
		inner = panel.Inset(20, 18)
		button = inner.CutBottom(50, ui.Gap)
	} else {
		button = inner.CutRight(geom.Clamp(inner.W*0.36, 110, 190), 12)
		button = button.Inset(0, button.H/2-25)
	}
	b.cover.Add(ui.Painted(inner.Inset(0, inner.H/2-26), func(c *graph.Canvas, box geom.Rect) {
		c.Text("Pass to", box.CutTop(20, 0), ui.Small)
		c.Text(next.Name, box, ui.Display.In(next.colour()))
	}))
	b.cover.Add(ui.Button{Label: readyName, Primary: true, Do: func() {
		b.leaverPresent = false
		b.showHand(b.view.Actor())
		b.buildControls()
		b.ask()
	}}.Node(button))
}
