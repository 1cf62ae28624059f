package sprites

import (
	"image"
	"math"

	"pyramids/fonts"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/sprites/paint"
)

// CardAspect is a card's height over its width.
const CardAspect = 1.4

// Margin is the room around every piece, as a fraction of its width, that holds its shadow.
const Margin = 0.08

func piecePlain(width int, aspect float64, b paint.Colour, label string) *image.RGBA {
	m := int(math.Round(float64(width) * Margin))
	c := paint.Part(image.Rect(-m, -m, width+m, int(math.Round(float64(width)*aspect))+m), float64(width))
	c.Fill(paint.RoundRect(0, 0, 1, aspect, 0.08), b)
	c.Fill(paint.CentredText(fonts.Bold, label, 0.4, 0.5, 0.3), Ink)
	c.Image.Rect = c.Image.Rect.Add(image.Pt(m, m))
	return c.Image
}

// Card is the face of a card.
func Card(c solitaire.Card, width int, fourColour bool) *image.RGBA {
	return piecePlain(width, CardAspect, Ivory, c.String())
}

// CardBack is the back of every card.
func CardBack(width int) *image.RGBA { return piecePlain(width, CardAspect, Lapis, "") }

// CardSlot is an empty place for a pile.
func CardSlot(width int) *image.RGBA { return piecePlain(width, CardAspect, Night.Fade(0.3), "") }

// Tile is the face of a tile.
func Tile(t flaming.Tile, width int) *image.RGBA { return piecePlain(width, 1, Sandstone, t.String()) }

// TileBack is the back of every tile.
func TileBack(width int) *image.RGBA { return piecePlain(width, 1, Lapis, "") }

// Cracks goes over a crumbling tile.
func Cracks(width int) *image.RGBA { return piecePlain(width, 1, Night.Fade(0.3), "") }

// DieFace is a side of the fire die.
func DieFace(f flaming.Face, width int) *image.RGBA {
	return piecePlain(width, 1, Ivory, f.String()[:3])
}

// TileColour is the paint of a tile colour.
func TileColour(c flaming.Colour) paint.Colour { return Gold }
