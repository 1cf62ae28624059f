// Package award draws what several screens show of players and their rewards: faces and medals.
package award

import (
	"image"
	"math"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// Metal is what a medal is made of.
type Metal uint8

const (
	Bronze Metal = iota
	Silver
	Gold
)

// Medal is one as it is shown. A hollow one was won with help.
type Medal struct {
	Metal  Metal
	Hollow bool
}

var metals = [...]struct {
	name, hollowName string
	shades           []paint.Colour // darkest first
	ribbon           paint.Colour
}{
	Bronze: {text.Later("Bronze medal"), text.Later("Bronze medal, with help"), shades(0x3d1e0c, 0x8a4a20, 0xc47f45, 0xf3c495), sprites.Turquoise.Darker(0.35)},
	Silver: {text.Later("Silver medal"), text.Later("Silver medal, with help"), shades(0x2c3040, 0x7c8498, 0xc3cad8, 0xffffff), paint.Hex(0x2f62c8)},
	Gold:   {text.Later("Gold medal"), text.Later("Gold medal, with help"), shades(0x4a2c08, 0xb07c1c, 0xf2c45a, 0xfff3c0), sprites.Carnelian},
}

func shades(colours ...uint32) (all []paint.Colour) {
	for _, rgb := range colours {
		all = append(all, paint.Hex(rgb))
	}
	return all
}

// Name is the medal in words.
func (m Medal) Name() string { return text.T(m.message()) }

func (m Medal) message() string {
	if m.Hollow {
		return metals[m.Metal].hollowName
	}
	return metals[m.Metal].name
}

// Colour is the metal's, for light and for words.
func (m Medal) Colour() paint.Colour { return metals[m.Metal].shades[2] }

// Paint draws the medal in a square.
func (m Medal) Paint(c *graph.Canvas, at geom.Vec, width float64, tint paint.Colour) {
	c.Art(graph.Picture(m.message(), m.bake), at, width, tint)
}

// The medal is drawn on a grid of 100, with its disc above the ends of its ribbon.
const discX, discY, discRadius = 50.0, 42.0, 38.0

func (m Medal) bake(width int) *image.RGBA {
	c, metal := paint.New(width, width, float64(width)/100), metals[m.Metal].shades
	m.drawRibbon(c)
	raised := paint.Linear(24, 10, 76, 76, metal[3], metal[2], metal[1], metal[2])
	rim := new(paint.Path)
	for i := range 24 {
		at := geom.Polar(discRadius-3.5, float64(i)*math.Pi/12)
		rim.Add(paint.Circle(discX+at.X, discY+at.Y, 5))
	}
	c.Blur(paint.Circle(discX, discY+2, discRadius), 2.5, sprites.Black.Fade(0.5))
	c.Stroke(rim, 1.4, metal[0])
	c.Fill(rim, raised)
	c.Fill(paint.Circle(discX, discY, discRadius-2), raised)
	c.Fill(paint.Circle(discX, discY, 32), metal[0])
	face := paint.Circle(discX, discY, 31)
	if m.Hollow {
		c.Fill(face, sprites.Night)
		m.drawEmblem(c, func(shape *paint.Path, _ paint.Colour) {
			c.Fill(shape, sprites.Night)
			c.Stroke(shape, 1.5, metal[2])
		})
		return c.Image
	}
	c.Fill(face, paint.Linear(30, 14, 70, 72, metal[1], metal[2], metal[1]))
	c.Inside(face, func() {
		for i := range 20 {
			c.Fill(paint.Polygon(0, 0, 50, -3.5, 50, 3.5).Turned(float64(i)*math.Pi/10).Moved(discX, 28), metal[3].Fade(0.28))
		}
	})
	m.drawEmblem(c, func(shape *paint.Path, shade paint.Colour) {
		c.Stroke(shape, 1.6, metal[0])
		c.Fill(shape, shade)
	})
	return c.Image
}

func (m Medal) drawRibbon(c *paint.Canvas) {
	metal := metals[m.Metal]
	for _, side := range []float64{-1, 1} {
		place := func(p *paint.Path) *paint.Path { return p.Turned(side*0.36).Moved(discX-side*9, 58) }
		tail := place(paint.Polygon(-10, 0, 10, 0, 10, 39, 0, 32, -10, 39))
		c.Stroke(tail, 1.2, metal.ribbon.Darker(0.6))
		c.Fill(tail, paint.Linear(0, 72, 0, 92, metal.ribbon.Darker(0.45), metal.ribbon))
		c.Stroke(place(paint.From(-6.5, 0).Line(-6.5, 35).Move(6.5, 0).Line(6.5, 35)), 1.3, metal.shades[2])
	}
}

// drawEmblem is a pyramid under the sun, with one star for bronze, two for silver and three for gold, so that colour is not all.
func (m Medal) drawEmblem(c *paint.Canvas, draw func(shape *paint.Path, shade paint.Colour)) {
	metal := metals[m.Metal].shades
	draw(paint.Circle(discX, 25, 8), metal[3])
	draw(paint.Polygon(50, 24, 73, 53, 56, 56), metal[1])
	draw(paint.Polygon(50, 24, 56, 56, 27, 53), metal[3].Mix(metal[2], 0.4))
	for i := range int(m.Metal) + 1 {
		star := paint.Polygon(0, -4.6, 1.3, -1.3, 4.6, 0, 1.3, 1.3, 0, 4.6, -1.3, 1.3, -4.6, 0, -1.3, -1.3)
		star = star.Moved(discX+10.5*(float64(i)-float64(m.Metal)/2), 63)
		c.Stroke(star, 1, metal[0])
		c.Fill(star, metal[3])
	}
}
