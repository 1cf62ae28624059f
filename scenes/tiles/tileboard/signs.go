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

	callout     string
	calloutCell flaming.Cell

	taker      rules.Seat
	taken      int     // by the taker in this turn
	pop, stays float64 // each runs from 1 to 0
}

func newSigns(s *shown, st *site) *signs {
	sg := &signs{shown: s, site: st, node: graph.Group()}
	sg.node.Paint = sg.paint
	sg.node.Tick = func(dt float64) bool {
		changing := sg.pop > 0 || sg.stays < 1 && sg.stays > 0
		sg.pop = max(0, sg.pop-dt*4)
		if sg.stays < 1 {
			sg.stays = max(0, sg.stays-dt*0.7)
		}
		return changing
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
	if _, falling := sg.view.Falling(); !falling {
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

func (sg *signs) paint(c *graph.Canvas) {
	for seat, t := range sg.placed[:len(sg.view.Players)] {
		if s := sg.site.standing[t]; s != nil && s.away == 0 && !s.node.Hidden {
			sg.paintPlaced(c, s, rules.Seat(seat))
		}
	}
	callout := sg.paintCallout(c)
	if sg.taken > 0 && sg.stays > 0 {
		sg.paintCount(c, callout)
	}
}

// paintPlaced pins a player's face to their last tile, and frames the latest of all.
func (sg *signs) paintPlaced(c *graph.Canvas, s *standing, seat rules.Seat) {
	box, player := square(s.node.Pos, s.node.Size.X), sg.view.Players[seat]
	if seat != sg.latest {
		c.Disc(box.At(0.88, 0.88), max(4, box.W*0.08)+1.5, sprites.Night)
		c.Disc(box.At(0.88, 0.88), max(4, box.W*0.08), award.ColourOf(player))
		return
	}
	c.Outline(box.Inset(-2.5, -2.5), box.W*0.09+2, 5, sprites.Night.Fade(0.7))
	c.Outline(box.Inset(-1.5, -1.5), box.W*0.09+1, 3, award.ColourOf(player))
	award.PaintFace(c, player, sprites.Calm, box.At(0.92, 0.92), geom.Clamp(sg.site.camera.aimTile*0.4, 20, 36))
}

// skyline is the top of the highest tile between two places across the stage.
func (sg *signs) skyline(left, right float64) float64 {
	top := sg.site.camera.box(sg.calloutCell).Y
	for _, s := range sg.site.standing {
		if box := sg.site.camera.box(s.Cell); box.Right() > left && box.X < right {
			top = min(top, box.Y)
		}
	}
	return top
}

// paintCallout stands an event's words in the open air over it, and says where.
func (sg *signs) paintCallout(c *graph.Canvas) geom.Rect {
	if sg.callout == "" {
		return geom.Rect{}
	}
	sky := sg.field
	if sg.caption.Bottom() <= sg.field.Y && sg.caption.W > sg.field.W/2 {
		sky = geom.R(sky.X, sg.caption.Y, sky.W, sky.Bottom()-sg.caption.Y)
	}
	style := ui.Body.Sized(geom.Clamp(sg.size.Y/26, 14, 18)).In(sprites.Ink).At(graph.Centre)
	lines := style.Balance(sg.callout, min(sky.W-2*ui.Pad, 380))
	size := geom.V(0, max(40, float64(len(lines))*style.Leading()+18))
	for _, line := range lines {
		size.X = max(size.X, style.Width(line)+2*ui.Pad)
	}
	box := geom.Around(sg.site.camera.box(sg.calloutCell).Centre(), size).Within(sky)
	box.Y = sg.skyline(box.X, box.Right()) - size.Y - sg.site.camera.tile*0.35
	box = box.Within(sky)
	c.Frame(sprites.Scroll, box, sprites.White)
	c.Lines(lines, box, style)
	return box
}

// paintCount stands beside the pyramid, on the side away from the action, and grows as the chain does.
func (sg *signs) paintCount(c *graph.Canvas, callout geom.Rect) {
	height := geom.Clamp(sg.field.H*0.11, 34, 54) * (1 + min(0.4, float64(sg.taken)*0.02))
	side := 1.0
	if sg.site.camera.box(sg.calloutCell).Centre().X > sg.field.Centre().X {
		side = -1
	}
	reach := min(sg.site.camera.covered.W*sg.site.camera.tile/2+height*0.4, sg.field.W/2-height)
	at := geom.V(sg.field.Centre().X+side*reach, max(callout.Bottom(), sg.field.Y)+height)
	if callout.H == 0 {
		at.Y = max(sg.field.Y+height, sg.skyline(sg.field.X, sg.field.Right()))
	}
	colour := sprites.Gold.Mix(ui.Danger, min(1, float64(sg.taken)/12))
	n := ui.Painted(square(at, height), func(c *graph.Canvas, box geom.Rect) {
		c.Light(geom.Vec{}, height*3, colour.Fade(0.35))
		ui.Badge(c, geom.Vec{}, height, "+"+text.Number(sg.taken), colour)
		award.PaintFace(c, sg.view.Players[sg.taker], sprites.Dismayed, geom.V(0, height*0.78), 32)
	})
	scale := 1 + 0.3*tween.Hump(sg.pop)
	n.Scale, n.Alpha = geom.V(scale, scale), min(1, sg.stays*3)
	c.Draw(n)
}
