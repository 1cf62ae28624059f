package scenery

import (
	"image"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// Waterline is how far down the felucca's picture it floats.
const Waterline = 0.86

// Felucca is the player's boat in a square, sailing to the right.
func Felucca(width int) *image.RGBA {
	const grid = 124
	c := paint.New(width, width, float64(width)/grid)
	p := pen{canvas: c, origin: geom.V(grid/2, grid*Waterline), scale: geom.V(1, 1)}
	p.glow(2, 6, 52, 10, shadow.Fade(0.7))
	for i := range 4 {
		p.glow(-14-5*float64(i%2), 1+3*float64(i), 42-5*float64(i), 1.6, foam.Fade(0.9-0.18*float64(i)))
	}
	sailboat(p)
	return c.Image
}

// sailboat is 100 long and 104 high, under a lateen sail.
func sailboat(p pen) {
	timber := hex(0x4c2824)
	p.stroke(from(12, -8).Line(10, -66), 2.2, timber)
	sail := from(-30, -102).Quad(14, -72, 42, -20).Quad(4, -27, -38, -19).Quad(-20, -58, -30, -102)
	p.stroke(sail, 1.4, timber.Fade(0.7))
	p.fill(sail, paint.Linear(-30, -70, 30, -24, hex(0xffffff), hex(0xfff0d0), hex(0xeab088)))
	p.fill(from(-35.2, -26).Quad(2, -34, 37.5, -28).Line(34.4, -33).Quad(0, -39.5, -33, -32), carnelian)
	p.fill(from(-32.2, -34.5).Quad(0, -42, 32.8, -35.6).Line(31.6, -37.4).Quad(0, -44, -31.5, -36.6), lapis)
	p.stroke(from(-29, -99).Quad(-8, -62, -10, -24).Move(-29, -99).Quad(4, -64, 16, -24), 0.6, hex(0xb08060).Fade(0.5))
	p.stroke(from(-32, -103).Quad(14, -73, 45, -16), 2, timber)
	p.fill(from(-32, -103).Quad(-41, -106, -51, -100).Quad(-41, -100, -31, -97), turquoise)
	p.stroke(from(-36, -16).Line(-50, 4), 2, timber)
	hull := from(-46, -19).Quad(-34, -10, 0, -10).Quad(36, -10, 52, -23).Quad(46, 1, 24, 2).Line(-26, 2).Quad(-42, -1, -46, -19)
	p.stroke(hull, 1.4, timber)
	p.fill(hull, down(-16, 2, hex(0xd89048), hex(0x74382c)))
	p.stroke(from(-43, -14).Quad(-32, -6.5, 0, -6.5).Quad(35, -6.5, 48.5, -17), 2.4, turquoise)
	p.stroke(from(-46, -19).Quad(-34, -10, 0, -10).Quad(36, -10, 52, -23), 1.8, hex(0xffd878))
}
