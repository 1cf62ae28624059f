package statistics

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// formGraph is the per cent won of the last ten games, after each game, oldest first.
type formGraph []int

func perCent(value int) string { return text.Percent(float64(value) / 100) }

// addForm draws the latest games, or says how to begin.
func (s *Scene) addForm(f *ui.Form, form []int, none string) {
	const mostGames = 100
	if len(form) == 0 {
		f.Styled(none, ui.Body.At(graph.Centre))
		return
	}
	g, title := formGraph(form[max(0, len(form)-mostGames):]), text.T("Per cent won of the last ten, game by game")
	course := text.T("from {first} to {last}, lowest {low}, highest {high}", perCent(g[0]), perCent(g[len(g)-1]), perCent(slices.Min(g)), perCent(slices.Max(g)))
	f.Words = append(f.Words, text.Stated(title, course))
	height := geom.Clamp(min(f.Width*0.52, s.Stage.Size().Y*0.42), 170, 320)
	f.Paint(height, func(c *graph.Canvas, box geom.Rect) { g.paint(c, box, title, len(form)) })
}

func (g formGraph) paint(c *graph.Canvas, box geom.Rect, title string, played int) {
	c.Frame(sprites.Well, box, sprites.White)
	box = box.Inset(12, 8)
	top, now, style := box.CutTop(44, 10), perCent(g[len(g)-1]), ui.Strong.Sized(24).In(sprites.Turquoise)
	c.Text(now, top.CutRight(style.Width(now)+1, ui.Gap), style)
	c.Text(title, top, ui.Strong.Sized(14))
	axis := box.CutBottom(14, 6)
	scale := box.CutLeft(ui.Tiny.Width(perCent(100))+1, ui.Gap)
	box.CutRight(4, 0)
	for _, value := range []int{0, 50, 100} {
		y := g.point(box, 0, value).Y
		c.Fill(geom.R(box.X, y, box.W, 1), sprites.Ivory.Fade(0.14))
		c.Text(perCent(value), geom.R(scale.X, y-7, scale.W, 14), ui.Tiny.At(graph.Right))
	}
	axis.X, axis.W = box.X, box.W
	c.Text(text.Number(played), axis.CutRight(axis.W/2, 0), ui.Tiny.At(graph.Right))
	if len(g) > 1 {
		c.Text(text.Number(played-len(g)+1), axis, ui.Tiny)
	}
	g.paintLine(c, box)
}

// point has the latest value at the right, even if it is the only one.
func (g formGraph) point(plot geom.Rect, i, value int) geom.Vec {
	last := len(g) - 1
	return plot.At(1-float64(last-i)/float64(max(1, last)), 1-float64(value)/100)
}

func (g formGraph) paintLine(c *graph.Canvas, plot geom.Rect) {
	const hatch, mostDots = 4.0, 30
	x, from := plot.X, g.point(plot, 0, g[0])
	for i, value := range g[1:] {
		to := g.point(plot, i+1, value)
		for ; x <= to.X; x += hatch {
			y := from.Lerp(to, (x-from.X)/(to.X-from.X)).Y
			c.Fill(geom.R(x, y, 1, plot.Bottom()-y), sprites.Gold.Fade(0.22))
		}
		c.Line(from, to, 3, sprites.Gold)
		c.Disc(from, 1.5, sprites.Gold)
		if len(g) <= mostDots {
			c.Disc(from, 3.5, sprites.Gold)
		}
		from = to
	}
	c.Disc(from, 7, sprites.Night)
	c.Disc(from, 5, sprites.Turquoise)
}
