package tileboard

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

var directions = [...]flaming.Direction{flaming.Left, flaming.Right}

func arrowGlyph(d flaming.Direction) sprites.Glyph {
	if d == flaming.Left {
		return sprites.ArrowLeft
	}
	return sprites.ArrowRight
}

// buildFall offers the two ways for a tile to fall, and the cheapest way through all that follows.
func (ch *choices) buildFall() {
	tile, _ := ch.view.Falling()
	ch.layer.Add(graph.Group()).Paint = func(c *graph.Canvas) { ch.paintLandings(c, tile.Cell) }
	for _, d := range directions {
		ch.layer.Add(ch.arrow(tile.Cell, d))
	}
	if ch.byHand || ch.aids() != rules.AllAids {
		return
	}
	width := min(ch.recap.W, 220)
	cheapest := ch.layer.Add(ui.Button{
		ID: "cheapest", Label: text.T("Cheapest way"), Wary: ch.wary(),
		Do: ch.services.Avalanche, Off: func() bool { return !ch.services.CanAvalanche() },
	}.Node(geom.Around(ch.bar().Centre(), geom.V(width, ch.bar().H))))
	cheapest.Value = func() string { return text.T("Plays the rest of the falls, up to any roll of the die.") }
}

// bar is where the button for the cheapest way goes, in the recap's place.
func (ch *choices) bar() geom.Rect { return ch.recap.Inset(0, max(0, ch.recap.H-52)/2) }

const verdictSize, leastVerdict, leastArrow = 20.0, 17.0, 28.0

// arrowBox hangs from a falling tile's corner, in the cell where it would land, which is always empty and in view.
// Where the cell is smaller than a finger, the box spreads outwards, but the face that is painted does not.
func (st *site) arrowBox(cell flaming.Cell, d flaming.Direction) geom.Rect {
	landing := st.camera.aimedBox(cell.Below(d))
	side := geom.Clamp(landing.W*0.66, ui.Touch, 72)
	spread := max(0, side+tightGap-landing.W) / 2
	return square(landing.Centre().Add(geom.V(spread*float64(d), spread)), side)
}

func (ch *choices) arrow(cell flaming.Cell, d flaming.Direction) *graph.Node {
	move, n := flaming.Move{Fall: d}, graph.New(ch.site.arrowBox(cell, d))
	ch.weigh(n, move)
	n.ID, n.Name, n.Quiet = fallID(d), fallName(d), true
	n.Wary, n.Tap = ch.wary(), func() { ch.host.Submit(move) }
	n.Value = func() string { return ch.options[n].words }
	n.Paint = func(c *graph.Canvas) {
		landing := ch.site.camera.aimedBox(cell.Below(d))
		face, tint := square(landing.Centre().Sub(n.Pos), geom.Clamp(landing.W, leastArrow, n.Size.X)), sprites.White
		if ch.advice.Advises(move) {
			face = face.Inset(2, 2) // or the halo would lie on the other arrow
			ui.PaintHalo(c, face, hintColour)
		}
		if n.Pressed || !n.Ready() {
			tint = tint.Darker(0.2)
		}
		c.Frame(sprites.GoldButton, face, tint)
		ui.PaintFocus(c, n)
		if o, ok := ch.options[n]; ok {
			size := geom.Clamp(face.H*0.45, leastVerdict, verdictSize)
			paintVerdict(c, face.CutBottom(size+2, -2).Centre(), size, o)
		}
		c.Glyph(arrowGlyph(d), face.Centre(), min(face.W*0.66, face.H), sprites.Ink)
	}
	return n
}

// paintLandings outlines the two cells that the tile may drop into. Each can be tapped too.
func (ch *choices) paintLandings(c *graph.Canvas, from flaming.Cell) {
	for _, d := range directions {
		box, radius := ch.site.camera.box(from.Below(d)).Inset(2, 2), ch.site.camera.aimTile*0.09
		if ch.previewing == nil || ch.previewing.move.Fall != d {
			paintOpenCell(c, box, radius)
		}
	}
}

func (ch *choices) tapLanding(at geom.Vec) {
	tile, _ := ch.view.Falling()
	for _, d := range directions {
		if ch.site.camera.box(tile.Cell.Below(d)).Inset(1, 1).Contains(at) && ch.layer.WithID(fallID(d)).Ready() {
			ch.host.Submit(flaming.Move{Fall: d})
		}
	}
}
