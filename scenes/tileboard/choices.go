package tileboard

import (
	"cmp"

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
	b.Parked = b.waiting()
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

// focusChoice starts the keyboard on the advised move, if there is one.
func (b *Board) focusChoice() {
	var advised flaming.Move
	if b.hint != nil {
		advised = *b.hint
	}
	switch b.phase {
	case placing:
		b.Focus(b.choices.Find(cmp.Or(advised.Tile, b.hand.tiles[0].tile).Name()))
	case falling:
		b.Focus(b.choices.Find(fallName(cmp.Or(advised.Fall, flaming.Left))))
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
		if b.hint != nil && b.advises(flaming.Move{Tile: b.hint.Tile, Cell: cell}) {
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
