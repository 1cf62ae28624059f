package tileboard

import (
	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

func paintMark(c *graph.Canvas, at geom.Vec, size float64, glyph sprites.Glyph, colour paint.Colour) {
	ui.Mark{Glyph: glyph, Colour: colour}.Paint(c, at, size)
}

// tileCorner is the part of a tile that tells neither its weight nor its colour, and so can bear a mark.
func tileCorner(tile geom.Rect) geom.Rect { return square(tile.At(0.85, 0.84), tile.W*0.25) }

// paintRim follows the joint around a tile, and is as thin as the tile is small.
func paintRim(c *graph.Canvas, tile geom.Rect, colour paint.Colour) {
	pen := geom.Clamp(tile.W*0.05, 1.5, 4)
	c.Outline(tile.Inset(-pen/2, -pen/2), tile.W*0.09+pen/2, pen, colour)
}

func paintCornerMark(c *graph.Canvas, tile geom.Rect, glyph sprites.Glyph, colour paint.Colour) {
	paintMark(c, tileCorner(tile).Centre(), geom.Clamp(tile.W*0.3, 9, 26), glyph, colour)
}

// paintOpenCell shows where a tile may go.
func paintOpenCell(c *graph.Canvas, box geom.Rect, radius float64) {
	c.Box(box, radius, sprites.Night.Fade(0.55))
	c.Outline(box, radius, 1.5, sprites.Gold.Fade(0.8))
}

var hintColour = sprites.Turquoise.Lighter(0.25)

func paintHint(c *graph.Canvas, box geom.Rect) {
	c.Haze(box, 10, 10, hintColour.Fade(0.5))
	c.Outline(box.Inset(-2, -2), 10, 3.5, hintColour)
}
