package ui

import (
	"fmt"
	"math"
	"slices"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// Series is one line of a Chart.
type Series struct {
	Colour paint.Colour
	Values []int
}

// Chart is lines over a common axis.
type Chart struct {
	Title  string
	Series []Series
	// Cursor, if set, gives the place on the axis to mark.
	Cursor func() int
}

func (ch Chart) last() int { return len(ch.Series[0].Values) - 1 }

func plotArea(box geom.Rect) geom.Rect {
	if box.H < 80 {
		return geom.R(box.X+28, box.Y+8, box.W-40, box.H-16)
	}
	return geom.R(box.X+30, box.Y+34, box.W-44, box.H-54)
}

// Place is the place on the axis under a point of the chart's node.
func (ch Chart) Place(n *graph.Node, at geom.Vec) int {
	plot := plotArea(n.Box())
	return int(math.Round(geom.Clamp((at.X-plot.X)/plot.W, 0, 1) * float64(ch.last())))
}

// Node draws the chart in a rectangle.
func (ch Chart) Node(r geom.Rect) *graph.Node {
	const mostPoints = 90
	top, last := 2, max(1, ch.last())
	for _, s := range ch.Series {
		top = max(top, (slices.Max(s.Values)+1)/2*2)
	}
	n := graph.New(r)
	n.Name = ch.Title
	plot, stride := plotArea(n.Box()), last/mostPoints+1
	point := func(i, value int) geom.Vec { return plot.At(float64(i)/float64(last), 1-float64(value)/float64(top)) }
	n.Paint = func(c *graph.Canvas) {
		c.Frame(sprites.Well, n.Box(), sprites.White)
		for _, value := range []int{0, top / 2, top} {
			y := point(0, value).Y
			c.Fill(geom.R(plot.X, y, plot.W, 1), sprites.Ivory.Fade(0.14))
			c.Text(fmt.Sprint(value), geom.R(plot.X-26, y-6, 20, 12), Tiny.At(graph.Right))
		}
		if n.Size.Y >= 80 {
			c.Text(ch.Title, geom.R(n.Box().X+6, plot.Y-31, n.Size.X-12, 27), Tiny.In(sprites.Gold).At(graph.Centre))
			axis := geom.R(plot.X, plot.Bottom()+3, plot.W, 14)
			c.Text("0", axis, Tiny)
			c.Text(fmt.Sprint(ch.last()), axis, Tiny.At(graph.Right))
		}
		for _, s := range ch.Series {
			for i := 0; i < ch.last(); i += stride {
				j := min(i+stride, ch.last())
				c.Line(point(i, s.Values[i]), point(j, s.Values[j]), 2, s.Colour)
			}
		}
		if ch.Cursor != nil {
			i := ch.Cursor()
			c.Fill(geom.R(point(i, 0).X-1, plot.Y, 2, plot.H), sprites.Gold)
			for _, s := range ch.Series {
				c.Disc(point(i, s.Values[i]), 4, s.Colour)
			}
		}
		PaintFocus(c, n)
	}
	return n
}
