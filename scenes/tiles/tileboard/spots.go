package tileboard

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

func (ch *choices) spot(cell flaming.Cell) *graph.Node {
	n := graph.New(ch.site.camera.box(cell))
	n.ID, n.Name, n.Quiet = graph.ID("spot "+cell.String()), SpotName(cell), true
	n.Value = func() string { return text.Join(describeSpot(ch.view.Board(), cell), ch.options[n].words) }
	n.Tap = func() { ch.place(cell) }
	n.Tick = func(float64) bool {
		n.Place(ch.site.camera.box(cell))
		return false
	}
	n.Paint = func(c *graph.Canvas) {
		box, radius := n.Box().Inset(2, 2), ch.site.camera.aimTile*0.09
		o, weighed := ch.options[n]
		if ch.advice.Advises(flaming.Move{Tile: ch.advised().Tile, Cell: cell}) {
			paintHint(c, n.Box())
		}
		switch {
		case ch.previewing != nil && ch.previewing.move.Cell == cell:
		case ch.chosen == flaming.NoTile:
			paintOpenCell(c, box, radius)
			c.Glyph(sprites.Plus, geom.Vec{}, ch.site.camera.aimTile*0.3, sprites.Gold.Fade(0.8))
		default:
			c.Box(box, radius, sprites.Night.Fade(0.6))
			c.Box(box, radius, verdictColour(o).Fade(0.22))
			c.Frame(sprites.Ring, box, verdictColour(o))
			if weighed {
				paintVerdict(c, geom.Vec{}, geom.Clamp(ch.site.camera.aimTile*0.4, 18, 30), o)
			}
		}
		ui.PaintFocus(c, n)
	}
	return n
}

// nearestSpot reaches a finger's width at least, however small the spots are.
func (ch *choices) nearestSpot(at geom.Vec) *graph.Node {
	return graph.Nearest(ch.spots, at, max(ui.Touch, ch.site.camera.tile*0.8))
}

func (ch *choices) placeAt(at geom.Vec) {
	if spot := ch.nearestSpot(at); spot != nil {
		at = spot.Pos
	} else if !ch.field.Contains(at) {
		ch.host.Note.Refuse(text.T("Drop the tile on one of the glowing spots."))
		return
	}
	ch.place(ch.site.camera.cellAt(at))
}

func (ch *choices) place(cell flaming.Cell) {
	if ch.chosen == flaming.NoTile {
		ch.host.Note.Refuse(text.T("Choose a tile from your hand first."))
		return
	}
	if ch.studying() {
		ch.try(cell)
		return
	}
	if !ch.host.Submit(flaming.Move{Tile: ch.chosen, Cell: cell}) && ch.advice.Move != nil && ch.chosen != ch.advised().Tile {
		ch.chosen = flaming.NoTile // so that only the advised tile glows
		ch.weighSpots()
	}
}

// tapField is a tap on the board that missed the spots.
func (ch *choices) tapField() {
	if ch.placing() && ch.chosen != flaming.NoTile {
		ch.placeAt(ch.host.Pointer())
	} else if ch.choosingFall() {
		ch.tapLanding(ch.host.Pointer())
	}
}
