package sprites

import (
	"pyramids/rules/flaming"
	"pyramids/sprites/paint"
)

// TileColour is the glaze of a tile colour. The millstone's mixture is grey.
func TileColour(c flaming.Colour) paint.Colour {
	switch c {
	case flaming.Red:
		return paint.Hex(0xd5342c)
	case flaming.Green:
		return paint.Hex(0x2fa95c)
	case flaming.Yellow:
		return paint.Hex(0xfbcb2e)
	case flaming.Blue:
		return paint.Hex(0x2a72e0)
	default:
		return paint.Hex(0xb9b5ae)
	}
}

// tileSymbols are about 18 units high, centred on the origin: a pyramid, a sprig, the sun and water.
var tileSymbols = map[flaming.Colour]*paint.Path{
	flaming.Red:    paint.Polygon(0, -9, 11, 8, -11, 8),
	flaming.Green:  paint.Leaf(19, 6.5).Add(paint.Leaf(21, 6.5).Turned(0.72)).Add(paint.Leaf(21, 6.5).Turned(-0.72)).Moved(0, 9.5),
	flaming.Yellow: paint.Ring(0, 0, 5.2, 9.4).Add(paint.Circle(0, 0, 2.4)),
	flaming.Blue:   tileRipple(-4.4).Add(tileRipple(4.4)),
}

func tileRipple(y float64) *paint.Path {
	return paint.From(-12, y+1.8).Line(-6, y-1.8).Line(0, y+1.8).Line(6, y-1.8).Line(12, y+1.8).Outline(4)
}

func tileSymbol(c *paint.Canvas, colour flaming.Colour, x, y, scale float64) {
	shape := tileSymbols[colour].Scaled(scale, scale).Moved(x, y)
	ink, relief := Ivory, TileColour(colour).Darker(0.55)
	if colour == flaming.Yellow {
		ink, relief = Ink.Mix(Bronze, 0.12), Ivory
	}
	c.Fill(shape.Moved(0, 1), relief)
	c.Fill(shape, ink)
}

// tileFrieze is the foot of the frame: the colour's symbol between carved wings.
func tileFrieze(b pieceBlank, colour flaming.Colour) {
	const y = 86.4
	if b.Pixel() > 2.5 { // On a tiny tile the wings are only noise, and the symbol needs their room.
		tileSymbol(b.Canvas, colour, 50, y, 1.25)
		return
	}
	glaze, wing := TileColour(colour), new(paint.Path)
	for i := range 3 {
		top, tip := y-5.6+4.2*float64(i), 41-6*float64(i)
		wing.Add(paint.Polygon(17, top, tip, top, tip-2.4, top+2, 17, top+2))
	}
	wings := wing.Paired().Moved(50, 0)
	b.Fill(wings.Moved(0, 0.9), glaze.Lighter(0.3))
	b.Fill(wings, glaze.Darker(0.3))
	tileSymbol(b.Canvas, colour, 50, y, 1)
}
