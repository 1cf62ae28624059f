package award

import (
	"image"
	"math"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

var (
	goldStar   = graph.Picture("gold star", bakeStar)
	starSocket = graph.Picture("star socket", bakeSocket)
)

// PaintStar draws a gold star, or the empty socket for one, in a square. Each size is baked afresh, so animate it by its node's Scale.
func PaintStar(c *graph.Canvas, at geom.Vec, size float64, earned bool) {
	if earned {
		c.Art(goldStar, at, size, sprites.White)
	} else {
		c.Art(starSocket, at, size, sprites.White)
	}
}

// A star is drawn on a grid of 100.
var starMiddle = geom.V(50, 52)

// starCorner is a tip for an even number and a notch for an odd one, clockwise from the top.
func starCorner(i int) geom.Vec {
	radius := [2]float64{44, 22.5}[i%2]
	return starMiddle.Add(geom.Polar(radius, float64(i)*math.Pi/5-math.Pi/2))
}

func starShape() *paint.Path {
	var xy []float64
	for i := range 10 {
		xy = append(xy, starCorner(i).X, starCorner(i).Y)
	}
	return paint.Polygon(xy...)
}

func bakeStar(width int) *image.RGBA {
	c, gold, shape := paint.New(width, width, float64(width)/100), metals[Gold].shades, starShape()
	c.Stroke(shape.Moved(0, 3), 11, sprites.Black.Fade(0.3))
	c.Stroke(shape, 11, gold[0])
	c.Stroke(shape, 4.5, paint.Linear(30, 10, 70, 92, gold[3], gold[2], gold[1]))
	c.Fill(shape, gold[2])
	for i := range 10 {
		from, to := starCorner(i), starCorner(i+1)
		edge := to.Sub(from)
		light := geom.V(edge.Y, -edge.X).Dot(geom.V(-0.6, -0.8)) / edge.Len()
		facet := paint.Polygon(starMiddle.X, starMiddle.Y, from.X, from.Y, to.X, to.Y)
		c.Fill(facet, paint.Ramp(0.5+light/2, paint.Hex(0xd08a1c), paint.Hex(0xffcf4a), gold[3]))
	}
	return c.Image
}

func bakeSocket(width int) *image.RGBA {
	c, shape := paint.New(width, width, float64(width)/100), starShape()
	c.Stroke(shape, 10, sprites.Night.Fade(0.85))
	c.Stroke(shape, 5.5, paint.Linear(0, 10, 0, 90, paint.Hex(0x7d7098), paint.Hex(0xb5a6b8)))
	c.Fill(shape, paint.Linear(0, 20, 0, 90, sprites.Night, sprites.Indigo.Lighter(0.08)))
	return c.Image
}
