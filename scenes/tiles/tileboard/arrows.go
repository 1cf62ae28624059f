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
	width := min(ch.recap.W-2*(ch.barArrowWidth()+tightGap), 220)
	cheapest := ch.layer.Add(ui.Button{
		ID: "cheapest", Label: text.T("Cheapest way"), Wary: ch.wary(),
		Do: ch.services.Avalanche, Off: func() bool { return !ch.services.CanAvalanche() },
	}.Node(geom.Around(ch.bar().Centre(), geom.V(width, ch.bar().H))))
	cheapest.Value = func() string { return text.T("Plays the rest of the falls, up to any roll of the die.") }
}

// bar is where the buttons for a fall go, in the recap's place.
func (ch *choices) bar() geom.Rect { return ch.recap.Inset(0, max(0, ch.recap.H-52)/2) }

func (ch *choices) barArrowWidth() float64 { return geom.Clamp(ch.recap.W*0.2, ui.Touch, 90) }

const verdictSize = 22.0

// withVerdicts is a box of arrows, and the badges that stand on them.
func withVerdicts(arrows geom.Rect) geom.Rect {
	return arrows.Union(arrows.Moved(geom.V(0, -verdictSize*0.75)))
}

// arrowPair spans an arrow on each side of a falling tile. It does not fit if it would hide a tile or leave the field.
func (st *site) arrowPair(cell flaming.Cell) (pair geom.Rect, fits bool) {
	side, tile := geom.Clamp(st.camera.aimTile*0.85, 50, 76), st.camera.aimedBox(cell)
	pair = geom.R(tile.X-side-ui.Gap, min(tile.Centre().Y+side/2, tile.Bottom()-2)-side, tile.W+2*side+2*ui.Gap, side)
	fits = pair.Within(st.field) == pair
	for _, s := range st.standing {
		fits = fits && (s.Cell == cell || !st.camera.aimedBox(s.Cell).Inset(1, 1).Overlaps(withVerdicts(pair)))
	}
	return pair, fits
}

// arrowBox is beside a falling tile, or else in the bar.
func (ch *choices) arrowBox(cell flaming.Cell, d flaming.Direction) geom.Rect {
	pair, fits := ch.site.arrowPair(cell)
	end := float64(d+1) / 2
	if fits {
		return square(pair.Inset(pair.H/2, 0).At(end, 0.5), pair.H)
	}
	bar, width := ch.bar(), ch.barArrowWidth()
	bar = bar.Inset(max(0, bar.W-2*(width+tightGap)-220)/2, 0)
	return geom.Around(bar.Inset(width/2, 0).At(end, 0.5), geom.V(width, bar.H))
}

func (ch *choices) arrow(cell flaming.Cell, d flaming.Direction) *graph.Node {
	move, n := flaming.Move{Fall: d}, graph.New(ch.arrowBox(cell, d))
	ch.weigh(n, move)
	n.ID, n.Name, n.Quiet = fallID(d), fallName(d), true
	n.Wary, n.Tap = ch.wary(), func() { ch.host.Submit(move) }
	n.Value = func() string { return ch.options[n].words }
	n.Paint = func(c *graph.Canvas) {
		if ch.advice.Advises(move) {
			ui.PaintHalo(c, n.Box(), hintColour)
		}
		box := ui.PaintButton(c, n, sprites.GoldButton)
		c.Glyph(arrowGlyph(d), box.Centre(), min(box.W, box.H)*0.66, sprites.Ink)
		if o, ok := ch.options[n]; ok {
			paintVerdict(c, n.Box().At(0.5, 0).Sub(geom.V(0, 3)), verdictSize, o)
		}
	}
	return n
}

// paintLandings outlines the two cells that the tile may drop into. Each can be tapped too.
func (ch *choices) paintLandings(c *graph.Canvas, from flaming.Cell) {
	for _, d := range directions {
		box, radius := ch.site.camera.box(from.Below(d)).Inset(2, 2), ch.site.camera.aimTile*0.09
		if ch.previewing == nil || ch.previewing.move.Fall != d {
			c.Box(box, radius, sprites.Night.Fade(0.55))
			c.Outline(box, radius, 1.5, sprites.Gold.Fade(0.8))
			c.Glyph(arrowGlyph(d), box.Centre(), ch.site.camera.aimTile*0.36, sprites.Gold.Fade(0.8))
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
