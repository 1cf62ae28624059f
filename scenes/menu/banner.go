package menu

import (
	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// banner is a wide button that shows how something stands, as the journey and the dailies do.
type banner struct {
	id    graph.ID
	title string
	// line stands under the title, and spoken is all that the banner shows, in words.
	line, spoken string
	// fresh lights the line, for what is waiting to be played.
	fresh  bool
	emblem func(c *graph.Canvas, box geom.Rect)
	// tally is painted at the right, in a box of tallyWidth.
	tally      func(c *graph.Canvas, box geom.Rect)
	tallyWidth float64
	open       func()
}

func (b banner) node(r geom.Rect) *graph.Node {
	n := graph.New(r)
	n.ID, n.Name, n.Tap = b.id, b.title, b.open
	n.Value = func() string { return b.spoken }
	n.Paint = func(c *graph.Canvas) {
		box := ui.PaintButton(c, n, sprites.Button)
		box = box.Inset(geom.Clamp(box.H*0.16, 8, 14), geom.Clamp(box.H*0.12, 5, 11))
		side := min(box.H, 62)
		if box.W < 400 {
			side = min(side, 42)
		}
		b.emblem(c, geom.Around(box.CutLeft(side, 10).Centre(), geom.V(side, side)))
		heading, line := ui.Heading.Sized(geom.Clamp(box.H*0.44, 19, 25)), ui.Small.In(sprites.Ivory.Fade(0.85))
		if b.fresh {
			line = ui.Strong.Sized(15).In(ui.Good)
		}
		b.tally(c, box.CutRight(b.tallyWidth, ui.Gap))
		line = ui.Snug(line, b.line, box.W)
		below := float64(len(line.Wrap(b.line, box.W))) * line.Size * 1.15
		heading.Size = geom.Clamp(box.H-below, 17, heading.Size) // the title gives way to a second line
		box = box.Inset(0, (box.H-heading.Size-below-4)/2)
		c.Text(b.title, box.CutTop(heading.Size+3, 0), heading)
		c.Text(b.line, box, line)
	}
	return n
}
