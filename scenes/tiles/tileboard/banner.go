package tileboard

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// headline is what the banner says.
type headline struct {
	of     *player
	words  string
	clock  string
	urgent bool
}

func (ss *seats) headline() headline {
	if winner := ss.view.Winner(); winner != rules.NoSeat {
		return headline{of: ss.all[winner], words: text.T("{player} wins!", ss.all[winner].Name)}
	}
	seat := max(0, slices.IndexFunc(ss.all, func(s *player) bool { return s.active }))
	mover, presence := ss.all[seat], ss.services.Presence(rules.Seat(seat))
	words := text.T("{player}'s turn", mover.Name)
	if ss.view.IsFalling() && !ss.animating {
		words = text.T("{player}: left or right?", mover.Name)
	}
	return headline{mover, words, presence.Clock, presence.Urgent}
}

// buildBanner says whose turn it is, in their colour, and flashes as the turn passes.
func (ss *seats) buildBanner() *graph.Node {
	n, shown, flash := graph.New(ss.banner), ss.headline(), 0.0
	n.ID = "banner"
	n.Tick = func(dt float64) bool {
		changing := ss.followSeries() || flash > 0
		flash = max(0, flash-dt*2.5)
		if now := ss.headline(); now != shown {
			if now.of != shown.of && !ss.host.Settings.ReducedMotion {
				flash = 1
			}
			shown = now
			ss.host.RedrawOnly(n)
		}
		return changing
	}
	n.Paint = func(c *graph.Canvas) { shown.paint(c, n.Box(), flash) }
	return n
}

func (h headline) paint(c *graph.Canvas, box geom.Rect, flash float64) {
	colour := h.of.colour()
	c.Frame(sprites.Plate, box, sprites.White)
	c.Box(box, 9, colour.Fade(0.16+0.6*tween.In(flash)))
	c.Outline(box, 9, 4, colour)
	box = box.Inset(ui.Pad, ui.Pad*0.75)
	if h.clock != "" {
		tag := box.CutRight(box.H*2.1, ui.Pad)
		c.Box(tag, 9, clockColour(h.urgent))
		c.Text(h.clock, tag.Inset(ui.Gap, 0), ui.Strong.Sized(box.H*0.66).In(sprites.Ink).At(graph.Centre))
	}
	c.Text(h.words, box, ui.Strong.Sized(box.H*0.88).In(colour.Lighter(0.25)).At(graph.Centre))
}
