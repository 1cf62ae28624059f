package cabinet

import (
	"pyramids/internal/geom"
	"pyramids/internal/honours"
	"pyramids/internal/text"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// niche is one honour's place in the cabinet.
type niche struct {
	honours.Honour
	reached int
	upright bool // the amulet is over its words, and not beside them
}

const nichePad, uprightAmulet, lyingAmulet, lineGap, barHeight = 10.0, 124.0, 76.0, 3.0, 18.0

func (n niche) earned() bool { return n.reached >= n.Goal }

func (n niche) begun() bool { return n.reached > 0 && !n.earned() }

func (n niche) state() string {
	switch {
	case n.earned():
		return text.T("Earned")
	case n.begun():
		return text.T("{count} of {all}", text.Number(n.reached), text.Number(n.Goal))
	default:
		return text.T("Not yet earned")
	}
}

type line struct {
	words string
	style graph.Style
}

func (n niche) lines() []line {
	name := ui.Strong.In(ui.Dim)
	if n.earned() {
		name = name.In(sprites.Gold)
	}
	lines := []line{{n.Name(), name}, {n.Asks(), ui.Small.In(sprites.Ivory)}, {n.Teaches(), ui.Small.Sized(14)}}
	for i := range lines {
		if n.upright {
			lines[i].style = lines[i].style.At(graph.Centre)
		}
	}
	return lines
}

// split parts a niche into the amulet's square and the room for the words.
func (n niche) split(box geom.Rect) (amulet, words geom.Rect) {
	box = box.Inset(nichePad, nichePad)
	if n.upright {
		amulet = geom.Around(box.CutTop(uprightAmulet, 0).Centre(), geom.V(uprightAmulet, uprightAmulet))
	} else {
		amulet = geom.Around(box.CutLeft(lyingAmulet, ui.Gap).Centre(), geom.V(lyingAmulet, lyingAmulet))
	}
	return amulet, box
}

func (n niche) height(width float64) float64 {
	_, words := n.split(geom.R(0, 0, width, 2*uprightAmulet))
	height := words.Y + nichePad
	for _, l := range n.lines() {
		height += l.style.Height(l.words, words.W) + lineGap
	}
	if n.begun() {
		height += barHeight
	}
	return max(height, lyingAmulet+2*nichePad)
}

func (n niche) node(r geom.Rect) *graph.Node {
	node := graph.New(r)
	node.ID, node.Name = graph.ID("honour "+n.ID), n.Name()
	node.Value = func() string { return text.Join(ui.Sentence(n.state()), n.Asks(), n.Teaches()) }
	node.Paint = func(c *graph.Canvas) {
		box := ui.PaintButton(c, node, sprites.Well)
		if n.earned() {
			c.Outline(box, 9, 1, sprites.Gold.Fade(0.6))
		}
		amulet, words := n.split(node.Box())
		award.PaintAmulet(c, sprites.Amulet(n.ID), n.earned(), amulet.Centre(), amulet.W)
		for _, l := range n.lines() {
			c.Text(l.words, words.CutTop(l.style.Height(l.words, words.W), lineGap), l.style)
		}
		if n.begun() {
			n.paintBar(c, words.CutBottom(barHeight, 0))
		}
	}
	return node
}

func (n niche) paintBar(c *graph.Canvas, box geom.Rect) {
	style := ui.Tiny.In(sprites.Gold)
	c.Text(n.state(), box.CutRight(style.Width(n.state())+2, ui.Gap), style)
	track := box.Inset(0, (box.H-6)/2)
	c.Box(track, 3, sprites.Gold.Fade(0.2))
	track.W *= float64(n.reached) / float64(n.Goal)
	c.Box(track, 3, sprites.Gold)
}
