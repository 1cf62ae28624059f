package sprites

import (
	"image"
	"strconv"

	"pyramids/fonts"
	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/sprites/paint"
)

const tileCorner = 9

// tileWindow is where the material shows through the glazed frame.
var tileWindow = geom.R(7.5, 7.5, 85, 66)

// Tile is the face of a tile: its weight on its material, in a frame of its colour that bears the colour's symbol.
func Tile(t flaming.Tile, width int) *image.RGBA {
	b := newPieceBlank(width, 1, tileCorner)
	b.castShadow()
	if t.Kind() == flaming.Millstone {
		tileMillstone(b)
		tileWeight(b, t, 50, 49)
		return b.picture()
	}
	glaze := TileColour(t.Colour())
	tileFrame(b, glaze)
	window := paint.RoundRect(tileWindow.X, tileWindow.Y, tileWindow.W, tileWindow.H, 4)
	b.Fill(window.Moved(0, 2), glaze.Lighter(0.4))
	b.Stroke(window, 2, glaze.Darker(0.6))
	b.Inside(window, func() {
		tileMaterials[t.Kind()](b.Canvas, int(t))
		b.Fill(paint.Box(0, tileWindow.Y, 100, 5), paint.Linear(0, tileWindow.Y, 0, tileWindow.Y+5, Night.Fade(0.4), Night.Fade(0)))
	})
	tileFrieze(b, t.Colour())
	centre := tileWindow.Centre()
	if t.IsFire() {
		centre.X = 28
	}
	tileWeight(b, t, centre.X, centre.Y)
	return b.picture()
}

// tileMaterials fill the window. The seed makes each tile's grain its own.
var tileMaterials = [...]func(c *paint.Canvas, seed int){
	flaming.Straw: tileStraw, flaming.Wood: tileWood, flaming.Stone: tileStone,
	flaming.Coal: tileCoal, flaming.Blowtorch: tileBlowtorch,
}

func tileFrame(b pieceBlank, glaze paint.Colour) {
	b.Fill(b.shape(0), paint.Linear(0, 0, 0, 100, glaze.Lighter(0.12), glaze, glaze.Darker(0.06)))
	b.bevel(2.2, glaze.Darker(0.62))
}

func tileWeight(b pieceBlank, t flaming.Tile, x, y float64) {
	digits := strconv.Itoa(t.Weight())
	fit := [...]struct{ size, squeeze float64 }{1: {66, 1}, 2: {60, 0.94}, 3: {52, 0.86}}[len(digits)]
	if t.Kind() == flaming.Millstone {
		fit.size = 47 // leaves the rim of the wheel in view
	}
	shape := paint.CentredText(fonts.Bold, digits, fit.size, 0, 0.6).Scaled(fit.squeeze, 1).Moved(x, y)
	rim, dark := shape.Outline(7), Ink.Darker(0.3)
	b.Fill(rim.Moved(0.4, 2), dark.Fade(0.45))
	b.Fill(rim, dark)
	b.Inked(shape, Ivory, 0.7, Ivory)
}

// TileBack is the back of every tile: a pyramid before the sun, in gold on lapis.
func TileBack(width int) *image.RGBA {
	b := newPieceBlank(width, 1, tileCorner)
	b.castShadow()
	tileFrame(b, Lapis)
	b.Fill(b.shape(8), paint.Radial(50, 45, 55, Lapis, Indigo))
	b.Inside(b.shape(11), func() { b.Fill(paint.Rays(24, 0.4, 20, 70).Moved(50, 44), Turquoise.Fade(0.16)) })
	b.Fill(b.band(7, 9), pieceGilt(0, 100))
	b.Inked(tileFlame(42, 56).Moved(50, 70), paint.Linear(0, 16, 0, 66, Amber, Carnelian), 1.2, Night)
	b.Fill(tileFlame(26, 38).Moved(50, 66), Amber.Mix(Gold, 0.4))
	pyramid := paint.Polygon(50, 42, 82, 80, 18, 80)
	b.Inked(pyramid, pieceGilt(42, 95), 1.5, Night)
	b.Inside(pyramid, func() {
		b.Fill(paint.Polygon(50, 42, 82, 80, 59, 80), Bronze.Darker(0.1))
		for y := 52.0; y < 78; y += 7 {
			b.Fill(paint.Box(18, y, 64, 0.9), Ink.Fade(0.4))
		}
	})
	return b.picture()
}
