package statistics

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// trend is a graph of any one figure over time, which is spoken too.
type trend struct {
	title     string
	values    []int // at least one, oldest first
	low, high int   // the ends of the scale
	// first and last label the ends of the axis of time.
	first, last string
	word        func(value int) string
}

func (t trend) now() int { return t.values[len(t.values)-1] }

func (t trend) addTo(f *ui.Form, height float64) {
	course := text.T("from {first} to {last}, lowest {low}, highest {high}",
		t.word(t.values[0]), t.word(t.now()), t.word(slices.Min(t.values)), t.word(slices.Max(t.values)))
	f.Words = append(f.Words, text.T("{label}: {value}.", t.title, course))
	f.Paint(height, func(c *graph.Canvas, box geom.Rect) {
		c.Frame(sprites.Well, box, sprites.White)
		box = box.Inset(12, 8)
		top, now := box.CutTop(44, 10), ui.Strong.Sized(24).In(sprites.Turquoise)
		c.Text(t.word(t.now()), top.CutRight(now.Width(t.word(t.now()))+1, ui.Gap), now)
		c.Text(t.title, top, ui.Strong.Sized(14))
		axis := box.CutBottom(14, 6)
		scale := box.CutLeft(ui.Tiny.Width(t.word(t.high))+1, ui.Gap)
		box.CutRight(4, 0)
		for _, value := range []int{t.low, (t.low + t.high) / 2, t.high} {
			y := t.point(box, 0, value).Y
			c.Fill(geom.R(box.X, y, box.W, 1), sprites.Ivory.Fade(0.14))
			c.Text(t.word(value), geom.R(scale.X, y-7, scale.W, 14), ui.Tiny.At(graph.Right))
		}
		axis.X, axis.W = box.X, box.W
		c.Text(t.last, axis.CutRight(axis.W/2, 0), ui.Tiny.At(graph.Right))
		if len(t.values) > 1 {
			c.Text(t.first, axis, ui.Tiny)
		}
		t.paintLine(c, box)
	})
}

// point has the latest value at the right, even if it is the only one.
func (t trend) point(plot geom.Rect, i, value int) geom.Vec {
	last := len(t.values) - 1
	return plot.At(1-float64(last-i)/float64(max(1, last)), 1-float64(value-t.low)/float64(t.high-t.low))
}

func (t trend) paintLine(c *graph.Canvas, plot geom.Rect) {
	const hatch, mostDots = 4.0, 30
	x, from := plot.X, t.point(plot, 0, t.values[0])
	for i, value := range t.values[1:] {
		to := t.point(plot, i+1, value)
		for ; x <= to.X; x += hatch {
			y := from.Lerp(to, (x-from.X)/(to.X-from.X)).Y
			c.Fill(geom.R(x, y, 1, plot.Bottom()-y), sprites.Gold.Fade(0.22))
		}
		c.Line(from, to, 3, sprites.Gold)
		c.Disc(from, 1.5, sprites.Gold)
		if len(t.values) <= mostDots {
			c.Disc(from, 3.5, sprites.Gold)
		}
		from = to
	}
	c.Disc(from, 7, sprites.Night)
	c.Disc(from, 5, sprites.Turquoise)
}
