package tileboard

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// signs is what is written on the board itself: who placed what, the words beside an event, and the count of a chain.
type signs struct {
	*shown
	site *site
	node *graph.Node

	placed [flaming.MaxPlayers]flaming.Tile // by each seat, last
	latest rules.Seat

	callout string
	scroll  scroll    // the callout, as it is laid out
	pin     geom.Rect // the face beside the newest tile
	counter geom.Rect

	taker      rules.Seat
	taken      int     // by the taker in this turn
	pop, stays float64 // each runs from 1 to 0
}

func newSigns(s *shown, st *site) *signs {
	sg := &signs{shown: s, site: st, node: graph.Group()}
	sg.node.ID, sg.node.Paint = "signs", sg.paint
	sg.node.Tick = func(dt float64) bool {
		changing := sg.pop > 0 || sg.stays < 1 && sg.stays > 0
		sg.pop = max(0, sg.pop-dt*4)
		if sg.stays < 1 {
			sg.stays = max(0, sg.stays-dt*0.7)
		}
		return sg.arrange() || changing
	}
	return sg
}

// recount works the signs out afresh from the events that led to the position.
func (sg *signs) recount(recent []flaming.Event) {
	sg.placed, sg.taken = [flaming.MaxPlayers]flaming.Tile{}, 0
	for _, e := range recent {
		sg.note(e)
		for range e.Taken {
			sg.count(e.Seat)
		}
	}
	sg.callout, sg.pop = "", 0
	if !sg.view.IsFalling() {
		sg.stays = 0
	}
}

// note follows the start of each event.
func (sg *signs) note(e flaming.Event) {
	for _, p := range e.Taken {
		if seat := slices.Index(sg.placed[:], p.Tile); seat >= 0 {
			sg.placed[seat] = flaming.NoTile
		}
	}
	switch e.Kind {
	case flaming.Played:
		sg.placed[e.Seat], sg.latest, sg.taken = e.Subject.Tile, e.Seat, 0
	case flaming.Passed, flaming.Won:
		sg.stays = min(sg.stays, 0.99)
	default:
	}
}

// count follows the arrival of a tile at a pile. The Curse starts a count of its victim's own.
func (sg *signs) count(taker rules.Seat) {
	if taker != sg.taker {
		sg.taker, sg.taken = taker, 0
	}
	sg.taken++
	sg.pop, sg.stays = 1, 1
}

// scroll is some words, wrapped to a box.
type scroll struct {
	words string
	box   geom.Rect
	lines []string
	style graph.Style
}

// arrange gives each sign open air, the most needed first, and reports whether any has moved.
// A sign stays put while it can. One that finds no room is left out, as the plates and the recap say the same.
func (sg *signs) arrange() bool {
	boxes := func() [4]geom.Rect { return [...]geom.Rect{sg.site.emblem, sg.scroll.box, sg.counter, sg.pin} }
	before := boxes()
	sg.site.placeEmblem()
	air := sg.site.air().without(sg.site.emblem)
	sg.placeCallout(air)
	air = air.without(sg.scroll.box)
	sg.placeCounter(air)
	sg.placePin(air.without(sg.counter))
	return boxes() != before
}

// placeCallout stands an event's words near it, or else in the caption's place, which is empty during a chain.
func (sg *signs) placeCallout(air room) {
	const padding, leastWidth = 9.0, 200.0
	if sg.callout == "" {
		sg.scroll = scroll{}
		return
	}
	if sg.scroll.words == sg.callout && air.holds(sg.scroll.box) {
		return
	}
	sg.scroll = scroll{words: sg.callout}
	style := ui.Body.Sized(geom.Clamp(sg.size.Y/26, 14, 18) * sg.zoom).In(sprites.Ink).At(graph.Centre)
	over := sg.site.camera.aimedBox(sg.site.subject).At(0.5, -1)
	for width := min(air.area.W-2*ui.Pad-ui.Gap, 380*sg.zoom); width >= leastWidth; width *= 0.75 {
		lines := style.Balance(sg.callout, width)
		size := geom.V(0, max(40, float64(len(lines))*style.Leading()+2*padding))
		for _, line := range lines {
			size.X = max(size.X, style.Width(line)+2*ui.Pad)
		}
		if box, found := air.nearest(size, over); found {
			sg.scroll = scroll{sg.callout, box, lines, style}
			return
		}
	}
	if sg.animating {
		lines, style := style.Within(sg.callout, sg.caption.Inset(ui.Pad, tightGap).Size())
		box := sg.caption
		box = box.CutBottom(min(box.H, max(40, float64(len(lines))*style.Leading()+2*padding)), 0)
		sg.scroll = scroll{sg.callout, box, lines, style}
	}
}

// counterShape is the room for a badge over a face, in heights of the badge.
var counterShape = geom.V(2.1, 1.9)

// placeCounter stands the count beside the pyramid, on the side away from the action.
func (sg *signs) placeCounter(air room) {
	if sg.taken == 0 || sg.stays == 0 {
		sg.counter = geom.Rect{}
		return
	}
	if air.holds(sg.counter) {
		return
	}
	view := &sg.site.camera
	reach := view.covered.W * view.aimTile / 2
	if view.aimedBox(sg.site.subject).Centre().X > sg.field.Centre().X {
		reach = -reach
	}
	size := counterShape.Mul(geom.Clamp(sg.field.H*0.11, 34, 54) * sg.zoom)
	sg.counter = air.largest(size, counterShape.X*22, sg.field.At(0.5, 0.3).Add(geom.V(reach, 0)))
}

// placePin puts the newest tile's player at one of its edges.
func (sg *signs) placePin(air room) {
	sg.pin = geom.Rect{}
	s := sg.settled(sg.latest)
	if s == nil || s.wobbles || s.at != world(s.Cell) {
		return
	}
	tile, side := sg.site.camera.box(s.Cell), geom.Clamp(sg.site.camera.aimTile*0.45, 28, 36*sg.zoom)
	around := tile.Inset(-side/2-2, -side/2-2)
	for _, at := range []geom.Vec{around.At(1, 0.4), around.At(0, 0.4), around.At(0.5, 0)} {
		if box := square(at, side); air.holds(box) {
			sg.pin = box
			return
		}
	}
}

// settled is a seat's last tile, if that is on the board.
func (sg *signs) settled(seat rules.Seat) *standing {
	if s := sg.site.standing[sg.placed[seat]]; s != nil && s.away == 0 && s.node.Alpha == 1 && !s.node.Hidden {
		return s
	}
	return nil
}

func (sg *signs) paint(c *graph.Canvas) {
	for seat := range rules.Seat(len(sg.view.Players)) {
		if s := sg.settled(seat); s != nil {
			sg.paintPlaced(c, square(s.node.Pos, s.node.Size.X), seat)
		}
	}
	if sg.pin.W > 0 {
		award.PaintFace(c, sg.view.Players[sg.latest], sprites.Calm, sg.pin.Centre(), sg.pin.W)
	}
	if sg.scroll.box.W > 0 {
		c.Frame(sprites.Scroll, sg.scroll.box, sprites.White)
		c.Lines(sg.scroll.lines, sg.scroll.box, sg.scroll.style)
	}
	if sg.counter.W > 0 {
		sg.paintCount(c)
	}
}

// paintPlaced dots a player's last tile with their colour. The latest of all has a rim, in no tile's colour.
func (sg *signs) paintPlaced(c *graph.Canvas, tile geom.Rect, seat rules.Seat) {
	if seat == sg.latest {
		paintRim(c, tile, sprites.White)
	}
	dot := tileCorner(tile)
	radius := min(dot.W/2, 8*sg.zoom)
	c.Disc(dot.Centre(), radius+1, sprites.Night)
	c.Disc(dot.Centre(), radius, award.ColourOf(sg.view.Players[seat]))
}

// paintCount reddens as the chain grows.
func (sg *signs) paintCount(c *graph.Canvas) {
	height := sg.counter.H / counterShape.Y
	colour := sprites.Gold.Mix(ui.Danger, min(1, float64(sg.taken)/12))
	n := ui.Painted(sg.counter, func(c *graph.Canvas, _ geom.Rect) {
		badge := geom.V(0, -height*0.35)
		c.Light(badge, height*3, colour.Fade(0.35))
		award.PaintFace(c, sg.view.Players[sg.taker], sprites.Dismayed, geom.V(0, height*0.5), height*0.8)
		ui.Badge(c, badge, height, "+"+text.Number(sg.taken), colour)
	})
	scale := 1 + 0.15*tween.Hump(sg.pop)
	n.Scale, n.Alpha = geom.V(scale, scale), min(1, sg.stays*3)
	c.Draw(n)
}
