package scenery

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// pharos is the lighthouse at the river's mouth.
func pharos(p pen) {
	s := limestone
	sun(p.at(-72, -24, 1), 12)
	for i := range 7 {
		p.glow(-72+6*(paint.Hash(i, 1)-0.5), -3+1.7*float64(i), 14+2*float64(i), 0.9, hex(0xffe8b0))
	}
	birds(p.at(68, -58, 1))
	for _, side := range []pen{p, p.mirrored()} {
		side.fill(polygon(0, -87, 125, -100, 125, -72, 0, -85), paint.Shader(func(v geom.Vec) paint.Colour {
			return lamplight.Fade(0.55 * paint.Ease(125, 0, v.X) * paint.Ease(1, 0.2, math.Abs(v.Y+86)/(1+v.X*0.105)))
		}))
	}
	sailboat(p.at(-106, 3, 0.17))
	sailboat(p.at(-50, -1, 0.1))
	p.fill(paint.Ellipse(8, 5, 66, 5), foam.Fade(0.6))
	p.fill(paint.Ellipse(8, 3.4, 63, 5.4), down(0, 9, beach, beach, mud))
	grove(p.at(52, 1, 1), 3)
	grove(p.at(-36, 1, 0.9), 2)
	p.fill(polygon(-13, -8, -10.5, -52, 5, -52, 6, -8), masonry(down(-52, -8, s.lit, s.mid), 2.4, 0.1))
	p.fill(polygon(6, -8, 5, -52, 11, -51, 14, -8), masonry(s.dark, 2.4, 0.12))
	for i := range 15 {
		light := [...]paint.Colour{doorway, doorway, hex(0xf09030)}[int(3*paint.Hash(i, 2))]
		p.box(-8.4+4.8*float64(i%3), -47+6.6*float64(i/3), 1.6, 3.2, light)
	}
	p.box(-7, -72, 14, 20, across(-7, 7, s.mid, s.lit, s.lit, s.mid, s.dark, s.dark))
	p.box(-2, -68, 1.8, 4, doorway)
	p.box(-2, -61, 1.8, 4, doorway)
	p.box(-4.4, -81, 8.8, 9, s.round(-4.4, 4.4))
	for _, ledge := range []geom.Vec{{X: 13, Y: -53}, {X: 8.8, Y: -73}, {X: 5.8, Y: -81.5}} {
		p.box(-ledge.X, ledge.Y-1, 2*ledge.X, 2.4, s.round(-ledge.X*1.6, ledge.X))
		p.box(1.8-ledge.X, ledge.Y+1.4, 2*ledge.X-3.6, 1.2, turquoise.Darker(0.3))
	}
	p.glow(0, -86, 26, 24, hex(0xffb050).Fade(0.9))
	p.fill(from(-3, -82.5).Quad(-4.5, -87, 0, -91).Quad(4.5, -87, 3, -82.5), down(-91, -82, lamplight, hex(0xffffff)))
	p.stroke(from(-4.4, -82.5).Line(-4.4, -90).Move(4.4, -82.5).Line(4.4, -90), 1, s.mid)
	p.fill(from(-6, -90).Quad(-4, -95, -0.6, -96).Line(0, -101).Line(0.6, -96).Quad(4, -95, 6, -90), across(-6, 6, hex(0xfff0a8), hex(0xb87424)))
	p.box(-27, -10, 54, 13, masonry(down(-10, 3, s.lit, s.mid), 2.4, 0.14))
	for i := range 11 {
		p.box(-26+5*float64(i), -12, 2.6, 2.2, s.lit)
	}
	for _, x := range []float64{-29, 29} {
		p.box(x-4, -15, 8, 19, masonry(s.round(x-4, x+4), 2.4, 0.1))
		p.box(x-5, -16.5, 10, 2, s.round(x-5, x+5))
	}
	p.fill(from(-3.5, 3).Line(-3.5, -3).Quad(0, -8.5, 3.5, -3).Line(3.5, 3), down(-6, 3, doorway, hex(0xe08038)))
}

func giza(p pen) {
	sun(p.at(-112, -34, 1), 11)
	birds(p.at(104, -66, 0.8))
	pyramid(p.at(68, -3, 0.72), false)
	pyramid(p.at(-68, -3, 0.5), false)
	pyramid(p.at(0, 0, 0.95), true)
	for i := range 3 {
		pyramid(p.at(112+20*float64(i), 2, 0.14), false)
	}
	sphinx(p.at(-52, 8, 0.82))
	for i := range 3 {
		camel(p.at(46+13*float64(i), 8, 0.24), 0)
	}
	grove(p.at(-150, 3, 1), 3)
}

// pyramid is 100 high.
func pyramid(p pen, gilded bool) {
	s := sandstone
	p.glow(50, 0, 85, 7, shadow.Fade(0.6))
	p.fill(polygon(0, -100, 88, -3, 21, 2), masonry(down(-100, 0, s.dark.Mix(shadow, 0.25), s.dark.Mix(s.mid, 0.2)), 3, 0.2))
	p.fill(polygon(0, -100, 22, 2, -90, -1), masonry(paint.Linear(-10, -90, 10, 10, s.lit, s.lit.Mix(s.mid, 0.5), s.mid), 3, 0.17))
	p.fill(polygon(0, -100, 5.2, -76, -2, -78, -8, -75, -14, -79, -20, -78), limestone.lit.Mix(s.lit, 0.5))
	p.stroke(from(0, -99).Line(21.6, 1), 0.6, limestone.lit.Fade(0.6))
	if gilded {
		p.glow(0, -95, 18, 18, lamplight.Fade(0.6))
		p.fill(polygon(0, -100.5, 2.4, -89, -10, -89.3), hex(0xfff4b0))
		p.fill(polygon(0, -100.5, 9.8, -89.5, 2.4, -89), hex(0xd08c28))
	}
}

// sphinx lies facing left, with its head turned to the river.
func sphinx(p pen) {
	if !p.shows(geom.R(-50, -50, 120, 58)) {
		return
	}
	s := redstone
	p.glow(14, 0, 56, 6, shadow.Fade(0.8))
	body := from(-23, 0).Line(-23, -22).Line(-4, -22).Quad(4, -16, 16, -17).Cubic(32, -21, 39, -12, 38, 0)
	p.stroke(body, 0.9, s.dark)
	p.fill(body, strata(paint.Linear(-10, -22, 0, 6, s.lit, s.mid, s.mid.Mix(s.dark, 0.6)), 0.16))
	p.stroke(from(21, -4).Cubic(19, -15, 33, -16, 34, -5), 0.8, s.dark.Fade(0.8))
	for _, paw := range []geom.Rect{geom.R(-46, -7.5, 28, 5.5), geom.R(-41, -5, 36, 6), geom.R(12, -4, 20, 4.6)} {
		shape := paint.RoundRect(paw.X, paw.Y, paw.W, paw.H, 2.3)
		p.stroke(shape, 0.8, s.dark)
		p.fill(shape, down(paw.Y, paw.Bottom(), s.lit, s.mid))
	}
	pharaoh(p.at(-14, -19, 1.22), s)
}
