package pages

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// Who is a card that offers someone for a seat.
type Who struct {
	Player              rules.Player
	Name, About, Record string
}

// ChosenID is the card of whoever has the seat now.
const ChosenID graph.ID = "chosen"

// AddTo adds the card to a form.
func (w Who) AddTo(f *ui.Form, chosen bool, choose func()) {
	n := f.Add(w.node(f.Row(w.height(f.Width)), chosen))
	if n.Tap = choose; chosen {
		n.ID = ChosenID
	}
}

const whoFace = 62

func (w Who) height(width float64) float64 {
	width -= whoFace + 22
	return max(72, 10+ui.Strong.Height(w.Name, width)+ui.Snug(ui.Small, w.About, width).Height(w.About, width)+whoRecord.Height(w.Record, width))
}

var whoRecord = ui.Tiny.Sized(13).In(sprites.Gold)

func (w Who) node(r geom.Rect, chosen bool) *graph.Node {
	n := graph.New(r)
	n.Name = w.Name
	n.Value = func() string { return text.Series([]string{w.About, w.Record}) }
	n.Paint = func(c *graph.Canvas) {
		box, mood := ui.PaintButton(c, n, sprites.Well), sprites.Calm
		if chosen {
			c.Frame(sprites.Ring, box, sprites.Gold)
		}
		if n.Hovered || n.Focused {
			mood = sprites.Pleased
		}
		box = box.Inset(6, 5)
		award.PaintFace(c, w.Player, mood, box.CutLeft(whoFace, 10).Centre(), whoFace)
		if w.Record == "" {
			box = box.Inset(0, 9)
		}
		c.Text(w.Name, box.CutTop(ui.Strong.Height(w.Name, box.W), 0), ui.Strong)
		about := ui.Snug(ui.Small, w.About, box.W)
		c.Text(w.About, box.CutTop(about.Height(w.About, box.W), 0), about)
		c.Text(w.Record, box, whoRecord)
	}
	return n
}
