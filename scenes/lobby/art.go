package lobby

import (
	"image"
	"image/color"
	"math"

	"rsc.io/qr"

	"pyramids/internal/geom"
	"pyramids/rules"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

// artHeight is for a picture that heads a page, and gives way on a small screen.
func (f *Friends) artHeight() float64 { return geom.Clamp(f.stage.Size().Y*0.22-36, 48, 140) }

// paintCompany shows friends around a small pyramid.
func paintCompany(c *graph.Canvas, box geom.Rect) {
	unit := math.Floor(min(box.H/2.2, box.W/7.4))
	at := func(x, y float64) geom.Vec { return box.Centre().Add(geom.V(x, y).Mul(unit)) }
	c.Light(at(0, 0), unit*4, sprites.Amber.Fade(0.35))
	paintPyramid(c, at(0, 0), unit)
	for i, place := range []geom.Vec{at(-3, 0.35), at(3, 0.35), at(-1.85, -0.3), at(1.85, -0.3)} {
		award.PaintFace(c, rules.Player{Colour: i}, []sprites.Mood{sprites.Pleased, sprites.Calm, sprites.Triumphant, sprites.Dismayed}[i], place, unit*1.35)
	}
}

// paintPyramid is three tiles, each a unit wide.
func paintPyramid(c *graph.Canvas, at geom.Vec, unit float64) {
	for i, place := range []geom.Vec{geom.V(0, -0.5), geom.V(-0.5, 0.5), geom.V(0.5, 0.5)} {
		c.Art(graph.Tile(pages.TileNamed([]string{"y1", "r20", "b100"}[i])), at.Add(place.Mul(unit)), unit, sprites.White)
	}
}

// paintStrip keeps words legible over the sunset, where a panel's ornaments would crowd them.
func paintStrip(c *graph.Canvas, box geom.Rect) {
	c.Box(box, 14, sprites.Night.Fade(0.86))
	c.Outline(box, 14, 1, sprites.Gold.Fade(0.35))
}

// paintFreeSeat is a hollow in a ring of beads.
func paintFreeSeat(c *graph.Canvas, at geom.Vec, width float64) {
	const beads = 24
	c.Disc(at, width/2, sprites.Night.Fade(0.55))
	for i := range beads {
		c.Disc(at.Add(geom.Polar(width*0.47, 2*math.Pi*float64(i)/beads)), max(1, width*0.018), sprites.Gold.Fade(0.6))
	}
	c.Glyph(sprites.Person, at, width*0.5, sprites.Gold.Fade(0.4))
}

// qrArt is a link as a QR code, with the clear border that a scanner needs. It reports false for a link too long for one.
func qrArt(link string) (graph.Art, bool) {
	const border = 3
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		return graph.Art{}, false
	}
	dark, light, modules := color.RGBA{0x12, 0x0f, 0x2e, 0xff}, color.RGBA{0xff, 0xfa, 0xec, 0xff}, code.Size+2*border
	return graph.Picture(link, func(width int) *image.RGBA {
		picture := image.NewRGBA(image.Rect(0, 0, width, width))
		for y := range width {
			for x := range width {
				if code.Black(x*modules/width-border, y*modules/width-border) {
					picture.SetRGBA(x, y, dark)
				} else {
					picture.SetRGBA(x, y, light)
				}
			}
		}
		return picture
	}), true
}
