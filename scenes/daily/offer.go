package daily

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// offer is one of a day's two games, with the button that plays it.
type offer struct {
	title          string
	words          func() string // shown where there is room
	spoken         func() string
	art, gauge     func(c *graph.Canvas, box geom.Rect)
	button         ui.Button
	done, underWay bool
}

// roomy is the height from which an offer has its button beneath its words.
const roomy = 150.0

func (o offer) node(r geom.Rect) *graph.Node {
	group := graph.Group()
	group.Add(ui.Plate(r, sprites.Well))
	var art, button geom.Rect
	if r.H >= roomy {
		r = r.Inset(12, 10)
		button = r.CutBottom(ui.Touch+2, ui.Gap)
		art = r.CutLeft(min(r.W*0.38, r.H), 12)
	} else {
		r = r.Inset(ui.Gap, 5)
		art = r.CutLeft(min(r.W*0.24, r.H*1.1), ui.Gap)
		button = r.CutRight(geom.Clamp(r.W-130, ui.Touch+12, 92), 4)
		button = button.Inset(0, (button.H-ui.Touch-4)/2)
	}
	group.Add(ui.Painted(art, o.art))
	group.Add(ui.Painted(r, o.paintWords))
	group.Add(o.face(button.W).Node(button)).Value = o.spoken
	return group
}

func (o offer) face(width float64) ui.Button {
	b := o.button
	b.Label, b.Glyph, b.Primary = text.T("Play"), sprites.Play, !o.done
	switch {
	case o.underWay:
		b.Label = text.T("Continue")
	case o.done:
		b.Label, b.Glyph = text.T("play|Again"), sprites.Restart
	}
	b.Stacked = ui.Cramped(width, []ui.Button{b})
	return b
}

func (o offer) paintWords(c *graph.Canvas, box geom.Rect) {
	const gap = 4.0
	squeeze := geom.Clamp(box.H/48, 0.75, 1) // or a low offer's stars would stand on its edge
	title, gauge := 26*squeeze, 22*squeeze
	style := ui.Small
	lines := style.Balance(o.words(), box.W)
	room := math.Floor((box.H - title - gauge - gap) / style.Leading())
	if float64(len(lines)) > room {
		lines = nil
	}
	words := float64(len(lines)) * style.Leading()
	box = box.Inset(0, max(0, box.H-title-gauge-gap-words)/2)
	c.Text(o.title, box.CutTop(title, 0), ui.Heading)
	o.gauge(c, box.CutTop(gauge, gap))
	c.Lines(lines, box, style)
}
