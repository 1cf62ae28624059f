package journeymap

import (
	"fmt"
	"image"

	"pyramids/fonts"
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// pieceArt is a level's card or tile, which is gilded once it is solved. Both are drawn 100 wide.
func pieceArt(s stop, gilded bool) graph.Art {
	return graph.Picture(fmt.Sprint("marker ", s.bank, s.number, gilded), func(width int) *image.RGBA {
		scale := float64(width) / 100
		if s.bank == tileBank {
			return drawTile(paint.New(width, width, scale), s.number, gilded)
		}
		return drawCard(paint.New(width, int(float64(width)*cardHeight+0.5), scale), s.number, gilded)
	})
}

var gilding = paint.Linear(0, 0, 90, 120, paint.Hex(0xfff3c0), sprites.Gold, paint.Hex(0xc88c28), paint.Hex(0xffe08a))

// suits are a spade, a heart, a club and a diamond, each about 2 across.
var suits = [...]*paint.Path{
	paint.From(0, -1).Cubic(0.5, -0.4, 1.3, 0, 0.8, 0.55).Quad(0.45, 0.8, 0.1, 0.45).Line(0.35, 1).Line(-0.35, 1).Line(-0.1, 0.45).
		Quad(-0.45, 0.8, -0.8, 0.55).Cubic(-1.3, 0, -0.5, -0.4, 0, -1),
	paint.From(0, 1).Cubic(-1.7, -0.4, -0.6, -1.4, 0, -0.5).Cubic(0.6, -1.4, 1.7, -0.4, 0, 1),
	paint.Circle(0, -0.52, 0.46).Add(paint.Circle(-0.52, 0.2, 0.46)).Add(paint.Circle(0.52, 0.2, 0.46)).Add(paint.Polygon(0, -0.5, 0.3, 1, -0.3, 1)),
	paint.Polygon(0, -1.05, 0.8, 0, 0, 1.05, -0.8, 0),
}

func drawCard(c *paint.Canvas, number int, gilded bool) *image.RGBA {
	const height = 100 * cardHeight
	ink := [...]paint.Colour{paint.Hex(0x1d1a38), sprites.Carnelian}[(number-1)%2]
	c.Fill(paint.RoundRect(0, 0, 100, height, 11), sprites.Ink)
	stock := paint.RoundRect(1.5, 1.5, 97, height-3, 10)
	if gilded {
		c.Fill(stock, gilding)
		c.Fill(paint.RoundRect(8, 8, 84, height-16, 5), paint.Linear(0, 0, 0, height, sprites.Ivory, paint.Hex(0xffe8a8)))
	} else {
		c.Fill(stock, paint.Linear(0, 0, 40, height, sprites.White, sprites.Ivory, sprites.Papyrus))
	}
	c.Stroke(paint.RoundRect(8, 8, 84, height-16, 5).Close(), 1.6, sprites.Bronze.Fade(0.75))
	suit := suits[(number-1)%len(suits)]
	c.Fill(suit.Scaled(10.5, 10.5).Moved(23.5, 25), ink)
	c.Fill(suit.Scaled(-10.5, -10.5).Moved(76.5, height-25), ink)
	c.Fill(paint.CentredText(fonts.Title, text.Number(number), 76, 50, height/2), ink)
	return c.Image
}

// tileLooks go from straw to stone along a bank, in the game's four colours.
var tileLooks = [...]struct {
	edge, face paint.Colour
	grain      geom.Vec // how fast the face varies across and down
}{
	{paint.Hex(0x2f9a58), paint.Hex(0xd8ac50), geom.V(0.45, 0.03)},
	{paint.Hex(0xcc3a30), paint.Hex(0xd8ac50), geom.V(0.45, 0.03)},
	{paint.Hex(0x2c68d4), paint.Hex(0xa0602e), geom.V(0.03, 0.34)},
	{paint.Hex(0x2f9a58), paint.Hex(0xa0602e), geom.V(0.03, 0.34)},
	{paint.Hex(0xcc3a30), paint.Hex(0x8c8c9c), geom.V(0.09, 0.09)},
	{paint.Hex(0x2c68d4), paint.Hex(0x8c8c9c), geom.V(0.09, 0.09)},
}

func drawTile(c *paint.Canvas, number int, gilded bool) *image.RGBA {
	look := tileLooks[(number-1)%len(tileLooks)]
	c.Fill(paint.RoundRect(0, 0, 100, 100, 11), sprites.Ink)
	c.Fill(paint.RoundRect(1.5, 1.5, 97, 97, 10), look.edge.Darker(0.4))
	top := paint.RoundRect(1.5, 1.5, 97, 92, 10)
	if gilded {
		c.Fill(top, gilding)
	} else {
		c.Fill(top, paint.Linear(0, 0, 0, 94, look.edge.Lighter(0.3), look.edge, look.edge))
	}
	c.Fill(paint.RoundRect(8, 8, 84, 70, 5), look.face.Darker(0.65))
	c.Fill(paint.RoundRect(10, 10, 80, 66, 4), paint.Shader(func(at geom.Vec) paint.Colour {
		grain := paint.Noise(at.X*look.grain.X, at.Y*look.grain.Y)
		return paint.Ramp(0.8*grain+at.Y/380, look.face.Lighter(0.3), look.face, look.face.Darker(0.45))
	}))
	band := look.edge.Lighter(0.75)
	if gilded {
		band = look.edge.Darker(0.2)
	}
	c.Fill(paint.Polygon(50, 80, 57, 91, 43, 91), band)
	c.Stroke(paint.From(14, 85.5).Line(35, 85.5).Move(65, 85.5).Line(86, 85.5), 2, band.Fade(0.6))
	figure := paint.CentredText(fonts.Bold, text.Number(number), 66, 50, 43)
	c.Stroke(figure, 10, sprites.Ink)
	c.Stroke(figure, 1.6, sprites.Ivory)
	c.Fill(figure, sprites.Ivory)
	return c.Image
}

// pointerArt hangs over the level that the caption tells of.
var pointerArt = graph.Picture("marker pointer", func(width int) *image.RGBA {
	c, shape := paint.New(width, width, float64(width)/100), paint.Polygon(16, 22, 50, 32, 84, 22, 50, 80)
	c.Stroke(shape, 22, sprites.Ink)
	c.Stroke(shape, 9, sprites.Ivory)
	c.Fill(shape, paint.Linear(0, 22, 0, 80, sprites.Gold, sprites.Amber))
	return c.Image
})
