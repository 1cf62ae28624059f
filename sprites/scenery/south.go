package scenery

import (
	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// aswan is the kiosk of Philae, among the granite of the first cataract, and a painted village.
func aswan(p pen) {
	sun(p.at(-172, -22, 1), 10)
	birds(p.at(76, -78, 0.9))
	dune := from(20, -2).Cubic(70, -14, 84, -50, 112, -48).Cubic(140, -44, 160, -10, 205, -2)
	p.fill(dune, paint.Linear(80, -44, 150, 6, hex(0xf8bc6c), hex(0xd88c54), hex(0x9c5c58)))
	for i, at := range []geom.Vec{{X: 108, Y: -31}, {X: 90, Y: -20}, {X: 124, Y: -18}, {X: 106, Y: -9}, {X: 142, Y: -5}, {X: 82, Y: -3}, {X: 122, Y: 2}} {
		paintedHouse(p.at(at.X, at.Y, 0.38), float64(i%4)/4)
	}
	pylon(p.at(-84, -4, 0.55), sandstone)
	grove(p.at(54, -4, 1.7), 2)
	grove(p.at(-140, 1, 1.2), 3)
	kiosk(p.at(-4, -12, 1))
	for i := range 15 {
		luck := paint.Hash(i, 6)
		boulder(p.at(-56+float64(i*4%15)*8.2, -5+float64(i)*0.8, 0.42+0.3*luck), granite)
	}
	boulders(p.at(-112, 5, 0.45), 0.5)
}

// kiosk is a hall of tall pillars, open to the sky.
func kiosk(p pen) {
	s := sandstone
	if !p.shows(geom.R(-50, -86, 104, 92)) {
		return
	}
	shaded := stone{s.mid.Mix(s.dark, 0.4), s.dark, s.dark.Mix(shadow, 0.4)}
	for i := range 5 {
		pillar(p.at(-26+17*float64(i), -2, 1), 60, shaded)
	}
	p.fill(polygon(38, -64, 38, -78, 49, -74, 49, -61), s.dark)
	p.fill(polygon(38, 4, 38, -22, 48, -22, 48, 2), s.dark)
	p.glow(0, -22, 42, 34, lamplight.Fade(0.6))
	p.box(-38, -22, 76, 26, masonry(down(-22, 2, s.lit, s.mid), 3.4, 0.12))
	for i := range 5 {
		x := -34 + 17*float64(i)
		if i < 4 {
			inscribe(p, geom.R(x+5, -17, 7, 14), 3.5, s.dark.Fade(0.6))
			p.box(x+4, -21, 9, 1.4, turquoise.Darker(0.25))
		}
		pillar(p.at(x, 0, 1), 60, s)
		p.box(x-3.4, -66, 6.8, 7, s.round(x-5, x+4))
	}
	p.box(-39, -74, 78, 8.5, masonry(down(-74, -65, s.lit, s.mid), 4.2, 0.1))
	inscribe(p, geom.R(-37, -71.6, 74, 4), 4, s.dark.Fade(0.65))
	cornice(p, -39, 39, -74, s)
}

// abuSimbel is the four colossi in their cliff, lit from below. The second has lost its head, as it did long ago.
func abuSimbel(p pen) {
	s := redstone
	p.glow(-128, -74, 30, 30, hex(0xc0c8ff).Fade(0.4))
	p.fill(new(paint.Path).Arc(-128, -74, 9, 0.6, 4.9).Cubic(-135, -78, -131, -66, -120.6, -68.9), hex(0xfff6dc))
	hill := from(-175, 2).Quad(-140, -12, -124, -44).Line(-112, -52).Quad(-98, -88, -62, -95).Line(-30, -101).Line(22, -102).Line(64, -95).
		Quad(100, -86, 114, -54).Line(128, -44).Quad(146, -10, 185, 2).Quad(0, 8, -175, 2)
	p.fill(hill, strata(paint.Radial(-14, 0, 175, s.mid.Lighter(0.1), s.mid.Mix(s.dark, 0.3), s.dark, s.dark.Mix(shadow, 0.3)), 0.26))
	p.fill(polygon(-90, 3, -76, -86, 76, -86, 90, 3), s.dark.Mix(shadow, 0.35))
	p.fill(polygon(-83, 3, -73, -83, 75, -83, 87, 3), masonry(down(-83, 3, s.dark.Mix(s.mid, 0.3), s.mid.Mix(s.dark, 0.25)), 5, 0.1))
	p.box(-74, -84, 148, 6, s.mid)
	inscribe(p, geom.R(-72, -83, 144, 4), 4, s.dark)
	for i := range 22 {
		p.fill(paint.RoundRect(-72+6.6*float64(i), -90, 4.6, 6.4, 2.2), s.lit.Mix(s.mid, 0.6))
	}
	p.box(-5.5, -62, 11, 22, s.dark.Mix(shadow, 0.4))
	p.fill(polygon(-3, -52, 3, -52, 1.8, -40, -1.8, -40).Add(paint.Circle(0, -54, 1.9)).Add(paint.Circle(0, -58.4, 2.4)), s.lit.Mix(s.mid, 0.4))
	p.box(-7, -30, 14, 33, s.mid)
	p.box(-4.5, -26, 9, 29, down(-26, 3, doorway, hex(0xb04c28), lamplight))
	for i, x := range []float64{-60, -25, 25, 60} {
		colossus(p.at(x, 2, 1), i != 1)
	}
	p.box(-92, 1, 184, 4, masonry(down(1, 5, s.lit, s.mid), 4, 0.2))
	rocks(p.at(-24, 8, 0.45), 0.6)
	for _, x := range []float64{-84, -42, 42, 84} {
		p.glow(x, -4, 26, 26, lamplight.Fade(0.36))
		p.fill(polygon(x-2.4, 2, x+2.4, 2, x+0.6, 4.5, x+1.4, 8, x-1.4, 8, x-0.6, 4.5), doorway)
		p.fill(from(x-2, 2).Quad(x-2.6, -1, x+0.3, -5).Quad(x+2.8, -1, x+2, 2), down(-5, 2, hex(0xff9030), hex(0xfff8d0)))
	}
}

// colossus is a seated king, 80 high.
func colossus(p pen, whole bool) {
	s := redstone
	if !p.shows(geom.R(-20, -82, 44, 84)) {
		return
	}
	p.glow(7, -32, 18, 40, shadow.Fade(0.7))
	p.box(-15.5, -27, 31, 27, across(-15, 15, s.mid, s.mid.Mix(s.dark, 0.5), s.dark))
	if whole {
		p.fill(from(-7, -28).Line(-11, -48).Quad(0, -54, 11, -48).Line(7, -28), s.round(-13, 12))
		p.stroke(from(-8, -41.5).Quad(-4, -39, 0, -41.5).Quad(4, -39, 8, -41.5), 0.6, s.dark.Fade(0.55))
		for _, x := range []float64{-12, 12} {
			p.stroke(from(x*0.95, -47).Line(x*1.05, -34).Line(x*0.62, -29), 5, s.round(x-5, x+4))
		}
		p.fill(from(-5, -65).Line(-6.2, -73).Line(-3.6, -72).Quad(-3, -80, 0, -81).Quad(3, -80, 3.6, -72).Line(6.2, -73).Line(5, -65), s.round(-6, 6))
		pharaoh(p.at(0, -48, 1), s)
	} else {
		p.fill(polygon(-10, -27, -10, -36, -5, -41, -1, -36, 4, -38, 10, -31, 10, -27), s.round(-11, 11))
	}
	for _, x := range []float64{-5.8, 5.8} {
		leg := from(x-4.8, -25).Cubic(x-5, -31, x+5, -31, x+4.8, -25).Quad(x+5, -14, x+3.2, -6).Line(x+4.4, -3).Line(x-4.4, -3).Line(x-3.2, -6).Quad(x-5, -14, x-4.8, -25)
		p.stroke(leg, 0.7, s.dark)
		p.fill(leg, s.round(x-5, x+5))
		p.fill(paint.RoundRect(x-3.4, -31, 6.8, 3.2, 1.5), down(-31, -27.5, s.lit, s.mid))
	}
	p.box(-16.5, -3.4, 33, 3.4, down(-3.4, 0, s.lit, s.mid))
}

// pharaoh is a head in a striped cloth, 20 high above the collarbone.
func pharaoh(p pen, s stone) {
	cloth := from(-4, 5).Line(-7, 5).Line(-7.4, -1.5).Line(-11.5, -3).Quad(-10.5, -19.5, 0, -19.5).Quad(10.5, -19.5, 11.5, -3).Line(7.4, -1.5).Line(7, 5).Line(4, 5).Line(3, -2).Line(-3, -2).Close()
	p.stroke(cloth, 0.8, s.dark)
	light := s.round(-15, 14)
	p.fill(cloth, paint.Shader(func(v geom.Vec) paint.Colour {
		stripe := (v.Y + 40) / 2.2
		stripe -= float64(int(stripe))
		return light(v).Mix(s.dark, 0.5*paint.Ease(0.3, 0.5, stripe)*paint.Ease(1, 0.8, stripe))
	}))
	p.fill(paint.Ellipse(0.3, -7.5, 6.4, 7.6), s.dark.Fade(0.85))
	p.fill(from(-5.2, -14).Line(5.2, -14).Cubic(5.8, -5, 3.4, -2, 0, -2).Cubic(-3.4, -2, -5.8, -5, -5.2, -14), across(-5, 7, s.lit, s.lit, s.mid))
	p.box(-5.5, -15, 11, 1.5, s.mid)
	p.fill(paint.Ellipse(0, -16, 0.9, 2.1), s.lit)
	p.fill(polygon(-1.3, -2.2, 1.3, -2.2, 1.8, 3.4, -1.8, 3.4), s.mid.Mix(s.dark, 0.55))
	for _, side := range []pen{p, p.mirrored()} {
		side.fill(from(1, -10.2).Quad(2.6, -11.7, 4.5, -10.2).Quad(2.6, -9.3, 1, -10.2), s.dark)
		side.stroke(from(1, -11.9).Quad(2.8, -12.8, 4.5, -11.8), 0.4, s.dark.Fade(0.7))
	}
	p.fill(polygon(0.3, -10.5, 1.4, -6.6, -1.1, -6.6, 0.3, -7.3), s.dark.Fade(0.55))
	p.stroke(from(-1.7, -5).Quad(0, -4.3, 1.7, -5), 0.6, s.dark.Fade(0.85))
}
