package scenery

import (
	"pyramids/sprites/paint"
)

var (
	lamplight = hex(0xffd070)
	doorway   = hex(0x2c1630)
	lapis     = hex(0x2858b4)
	turquoise = hex(0x38c0b0)
	carnelian = hex(0xcc4030)
)

// house is a flat-roofed one, with a lamp lit.
func house(p pen, s stone) {
	p.glow(16, 0, 44, 8, shadow.Fade(0.6))
	p.fill(polygon(12, 0, 12, -24, 23, -28, 23, -5), s.dark)
	p.fill(polygon(-22, -24, -11, -28, 23, -28, 12, -24), s.lit.Lighter(0.2))
	p.box(-22, -24, 34, 24, down(-24, 0, s.lit, s.mid))
	p.box(-22, -21, 34, 1.2, s.dark.Fade(0.4))
	p.fill(from(-15, 0).Line(-15, -11).Quad(-11, -17, -7, -11).Line(-7, 0), doorway)
	p.glow(3, -12, 10, 10, lamplight.Fade(0.7))
	p.box(0, -15, 6, 6, doorway)
	p.box(0.9, -14.1, 4.2, 4.2, lamplight)
}

func hut(p pen, luck float64) {
	if luck > 0.4 {
		house(p.at(16, -9, 0.85), sandstone)
	}
	house(p, limestone)
}

func paintedHouse(p pen, luck float64) {
	wash := [...]paint.Colour{hex(0x58b4e8), hex(0xffcc48), hex(0x50d0b8), hex(0xf08878)}[int(luck*4)]
	p.fill(from(-13, -26).Cubic(-13, -44, 13, -44, 13, -26), limestone.round(-13, 13))
	house(p, stone{wash.Lighter(0.2), wash, wash.Mix(shadow, 0.55)})
	for i := range 7 {
		p.fill(polygon(0, 0, 4.8, 0, 2.4, 3.6).Moved(-22+4.85*float64(i), -24), limestone.lit)
	}
}

func boulder(p pen, s stone) {
	p.fill(from(-15, 0).Cubic(-19, -12, -9, -22, 1, -21).Cubic(13, -21, 19, -9, 15, 0).Quad(0, 4, -15, 0), paint.Radial(-8, -17, 27, s.lit, s.mid, s.dark))
	p.stroke(from(3, -20).Quad(7, -11, 4, -3), 0.7, s.dark.Fade(0.5))
}

func boulders(p pen, luck float64) {
	p.glow(12, 1, 44, 9, shadow.Fade(0.55))
	boulder(p.at(2, -4, 1+0.4*luck), granite)
	boulder(p.at(-17, 1, 0.75), granite)
	boulder(p.at(18, 3, 0.55), granite)
}

// rapids is rocks with the river breaking white around them, and trailing towards the sea.
func rapids(p pen, luck float64) {
	for i := range 5 {
		p.glow(-14-7*paint.Hash(i, int(luck*99)), float64(i)*3.4-5, 38, 3, foam.Fade(0.9))
	}
	p.fill(paint.Ellipse(0, 1, 25, 6), foam.Fade(0.85))
	boulder(p.at(5, 0, 0.7+0.4*luck), granite)
	boulder(p.at(-11, 3, 0.5), granite)
}

func rocks(p pen, luck float64) {
	p.glow(10, 1, 30, 6, shadow.Fade(0.5))
	for _, rock := range []pen{p.at(0, 0, 0.7+0.5*luck), p.at(17, 3, 0.45), p.at(-16, 4, 0.3)} {
		rock.fill(polygon(-14, 0, -9, -13, 2, -17, 11, -10, 15, 0, 2, 2), redstone.dark.Mix(redstone.mid, 0.25))
		rock.fill(polygon(-14, 0, -9, -13, 2, -17, 3, -8, -2, 1.5), down(-17, 2, sandstone.lit, redstone.mid))
	}
}

func camel(p pen, luck float64) {
	p.glow(12, 1, 36, 5, shadow.Fade(0.55))
	if luck > 0.6 {
		p = p.mirrored()
	}
	hide := down(-42, 0, hex(0xa86438), hex(0x542c30))
	p.stroke(from(-12, -22).Line(-15, -11).Line(-14, 0).Move(-9, -21).Line(-8, -11).Line(-10, 0).Move(6, -21).Line(6, -10).Line(4, 0).Move(8, -22).Line(11, -11).Line(11, 0), 2.3, hide)
	p.fill(from(-16, -24).Quad(-16, -31, -10, -33).Quad(-4, -44, 3, -34).Quad(9, -29, 13, -29).Quad(17, -29, 17, -38).Quad(18, -43, 23, -41).
		Line(28, -38.5).Quad(28, -36, 22, -36.5).Quad(22, -22, 10, -21).Quad(-2, -16, -12, -20), hide)
	p.fill(from(-10, -34).Quad(-4, -44.5, 3, -34.5).Line(3, -25).Line(-10, -25), carnelian)
	p.box(-10, -27, 13, 2, lamplight)
}

func ibis(p pen, luck float64) {
	p.glow(5, 0, 16, 3, shadow.Fade(0.5))
	if luck > 0.5 {
		p = p.mirrored()
	}
	p.stroke(from(-1, -13).Line(-2, 0).Move(1, -13).Line(3, -6).Line(2, 0), 0.9, doorway)
	p.fill(from(-13, -12).Quad(-6, -25, 5, -22).Quad(9, -13, -2, -12), down(-23, -11, hex(0xffffff), limestone.mid))
	p.stroke(from(4, -21).Quad(9, -24, 6, -29).Quad(6, -33, 9, -32), 2, doorway)
	p.stroke(from(9, -32).Quad(15, -31, 17, -25), 1, doorway)
}

func needle(p pen, luck float64) {
	p.scale.Y *= 0.5 + 0.15*luck
	obelisk(p, sandstone)
}

func ruin(p pen, luck float64) {
	p.glow(18, 0, 44, 7, shadow.Fade(0.55))
	pillar(p.at(-9, 0, 1), 40+10*luck, sandstone)
	p.fill(polygon(6, 1, 6, -17, 10, -21, 12, -16, 16, -14, 16, 1), sandstone.round(6, 16))
	rocks(p.at(24, 4, 0.4), luck)
}

// island is where a rival waits. Its origin is the middle of the portrait that stands on it.
func island(p pen) {
	p = p.at(0, 30, 1)
	p.glow(0, 6, 104, 38, shallows)
	p.fill(paint.Ellipse(0, 4, 70, 23), foam.Fade(0.75))
	p.fill(paint.Ellipse(0, 2.5, 67, 22), down(0, 25, beach, beach, mud))
	p.fill(paint.Ellipse(0, -1, 60, 18), down(-18, 16, leaf.mid, leaf.dark))
	for _, side := range []pen{p, p.mirrored()} {
		brazier := side.at(56, 4, 1)
		brazier.fill(polygon(-4, 0, -1.4, -4, -1.4, -26, -7, -33, 7, -33, 1.4, -26, 1.4, -4, 4, 0), across(-5, 6, lamplight, mud))
		brazier.glow(0, -40, 26, 26, hex(0xffa040).Fade(0.8))
		brazier.fill(from(-5.5, -33).Quad(-8, -42, 1, -54).Quad(1, -46, 5, -42).Quad(7, -37, 5.5, -33), down(-54, -33, hex(0xff7020), lamplight, hex(0xfffbe0)))
	}
}
