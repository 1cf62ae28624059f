package scenery

import (
	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// signs are small shapes that read as writing from afar, each within a square of 1.
var signs = []*paint.Path{
	polygon(0, 0.35, 0.8, 0.35, 0.8, 0.55, 0, 0.55),
	polygon(0.3, 0, 0.55, 0.1, 0.5, 0.85, 0.3, 0.85),
	polygon(0, 0.75, 0.15, 0.35, 0.4, 0.25, 0.65, 0.35, 0.8, 0.75),
	polygon(0, 0.65, 0.4, 0.3, 0.5, 0, 0.8, 0.15, 0.62, 0.25, 0.6, 0.6, 0.5, 0.85, 0.4, 0.62),
	polygon(0.4, 0.1, 0.7, 0.4, 0.4, 0.7, 0.1, 0.4),
	polygon(0.3, 0, 0.5, 0, 0.5, 0.3, 0.75, 0.3, 0.75, 0.45, 0.5, 0.45, 0.5, 0.85, 0.3, 0.85, 0.3, 0.45, 0.05, 0.45, 0.05, 0.3, 0.3, 0.3),
}

// inscribe covers a wall with signs of a size.
func inscribe(p pen, wall geom.Rect, size float64, ink paint.Colour) {
	if !p.shows(wall) {
		return
	}
	writing, columns := new(paint.Path), int(wall.W/size+0.5)
	for i := range columns * int(wall.H/size+0.5) {
		sign := signs[int(paint.Hash(i, int(wall.X))*float64(len(signs)))]
		writing.Add(sign.Scaled(size, size).Moved(wall.X+size*(0.1+float64(i%columns)), wall.Y+size*float64(i/columns)))
	}
	p.fill(writing, ink)
}

// pillar is a painted column 9 wide, with a capital like an open papyrus.
func pillar(p pen, height float64, s stone) {
	if !p.shows(geom.R(-9, -height, 18, height+1)) {
		return
	}
	neck := 11 - height
	p.fill(polygon(-4.6, 0, -3.8, neck, 3.8, neck, 4.6, 0), s.round(-4.6, 4.6))
	p.fill(from(-3.8, neck).Quad(-4, neck-5, -8, neck-8).Line(8, neck-8).Quad(4, neck-5, 3.8, neck), s.round(-8, 8))
	p.fill(polygon(-3.8, neck, -4.6, neck-5, -1.9, neck-1.5, 0, neck-6.5, 1.9, neck-1.5, 4.6, neck-5, 3.8, neck), turquoise.Darker(0.2).Fade(0.85))
	p.box(-3.4, -height, 6.8, 3, s.mid.Mix(s.dark, 0.4))
	for i, band := range []paint.Colour{carnelian, lapis, carnelian} {
		p.box(-3.9, neck+0.4+1.7*float64(i), 7.8, 1, band.Fade(0.75))
	}
	p.box(-5.6, -2, 11.2, 2, s.round(-5.6, 5.6))
}

// cornice is the flared and painted top of a wall, 5 high above a height.
func cornice(p pen, left, right, y float64, s stone) {
	p.fill(from(left, y).Quad(left, y-3, left-2, y-4).Line(right+2, y-4).Quad(right, y-3, right, y), down(y-4, y, s.dark, s.mid))
	for i := range int((right - left) / 2.4) {
		p.box(left+0.7+2.4*float64(i), y-3.4, 1.2, 3, [...]paint.Colour{lapis, turquoise, carnelian}[i%3].Fade(0.7))
	}
	p.box(left-2.2, y-5.2, right-left+4.4, 1.4, s.lit)
	p.box(left-0.4, y-0.3, right-left+0.8, 1, s.lit)
}

// pylon is a temple's gate, 110 wide and 56 high, and its flags.
func pylon(p pen, s stone) {
	if !p.shows(geom.R(-62, -76, 128, 80)) {
		return
	}
	p.fill(polygon(55, 0, 50, -50, 55, -48, 62, -1), s.dark)
	p.box(-14, -33, 28, 33, down(-33, 0, s.mid, s.mid.Mix(s.dark, 0.5)))
	cornice(p, -12, 12, -33, s)
	p.box(-6, -25, 12, 25, down(-25, 0, doorway, hex(0x8c3c30), lamplight))
	p.fill(from(-10, -30).Quad(0, -31.5, 10, -30).Quad(0, -25, -10, -30), lapis)
	p.fill(paint.Circle(0, -29.2, 1.9), carnelian)
	for _, tower := range []pen{p.mirrored(), p} {
		tower.fill(polygon(10, 0, 14, -50, 50, -50, 55, 0), masonry(paint.Linear(20, -50, 36, 8, s.lit, s.lit.Mix(s.mid, 0.5), s.mid), 3.6, 0.08))
		cornice(tower, 14, 50, -50, s)
		inscribe(tower, geom.R(15.5, -47, 33, 6), 3, s.dark.Fade(0.6))
		inscribe(tower, geom.R(13, -8, 39, 3), 3, s.dark.Fade(0.6))
		tower.box(14, -40.4, 36.5, 0.8, turquoise.Darker(0.2))
		tower.box(11.5, -10, 42, 0.8, carnelian.Fade(0.8))
		relief(tower.at(33, -11, 1), s)
	}
	for i, x := range []float64{-45, -20, 20, 45} {
		p.fill(polygon(x-0.8, 0, x-0.4, -73, x+0.4, -73, x+0.8, 0), hex(0x6c3a30))
		flag := from(0, 0).Cubic(5, -2, 7, 4, 14, 2).Cubic(8, 7, 5, 2, 0, 4.5)
		p.fill(flag.Moved(x, -72), [...]paint.Colour{carnelian.Lighter(0.1), turquoise}[i%2])
	}
}

// relief is a king who strides towards the gate with an offering.
func relief(p pen, s stone) {
	skin := hex(0xa8502e).Mix(s.mid, 0.2)
	p.stroke(from(-5.5, 0).Line(-3.5, 0).Line(-1, -9).Move(2, 0).Line(4, 0).Line(1.5, -9).Move(-2.6, -17.5).Line(-5.5, -14.5).Line(-8.5, -17).Move(3.6, -17.5).Line(4.8, -10.5), 1.4, skin)
	p.fill(polygon(-3.4, -18.6, 4.2, -18.6, 1.8, -12, -1.2, -12).Add(paint.Circle(0, -20.6, 1.9)), skin)
	p.fill(polygon(-1.4, -12.4, 2, -12.4, 3, -7, -4.6, -7), hex(0xfffaec))
	p.fill(from(-1.8, -21.6).Quad(-0.6, -27, 2.6, -27.6).Quad(4, -24, 1.8, -20), lapis)
	p.fill(paint.Circle(-8.8, -18.8, 1.3), turquoise.Darker(0.2))
}

// obelisk is 100 high, and tipped with gold.
func obelisk(p pen, s stone) {
	p.glow(14, 0, 28, 4, shadow.Fade(0.6))
	p.fill(polygon(-5.5, -5, -3.6, -90, 2.2, -90, 3, -5), down(-90, 0, s.lit, s.mid))
	p.fill(polygon(3, -5, 2.2, -90, 4.4, -89.5, 6.4, -5), s.dark)
	p.fill(polygon(-3.6, -90, 0.2, -100, 2.2, -90), hex(0xfff0a8))
	p.fill(polygon(2.2, -90, 0.2, -100, 4.4, -89.5), hex(0xc88428))
	inscribe(p, geom.R(-2.7, -86, 3.8, 76), 3.8, s.dark.Fade(0.75))
	p.box(-7.5, -6, 12, 6, s.mid)
	p.box(4.5, -6, 4, 6, s.dark)
}

// grove is a few distant palms.
func grove(p pen, count int) {
	for i := range count {
		luck := paint.Hash(i, count)
		palm(p.at(11*(float64(i)-float64(count-1)/2)+4*luck, float64(i%2)*2, 0.2+0.1*luck), luck)
	}
}

// birds is a flight of them.
func birds(p pen) {
	for i, at := range []geom.Vec{{}, {X: 9, Y: 4}, {X: -8, Y: 5}, {X: 17, Y: 10}, {X: -18, Y: 8}} {
		lift := 1 + 1.6*paint.Hash(i, 4)
		p.fill(from(-3.4, -lift).Quad(-1, -2, 0, -0.4).Quad(1, -2, 3.4, -lift).Quad(1, -1, 0, 0.7).Quad(-1, -1, -3.4, -lift).Moved(at.X, at.Y), shadow.Fade(0.85))
	}
}

// sun is a disc in its halo.
func sun(p pen, radius float64) {
	if p.sunless {
		return
	}
	p.glow(0, 0, 4.2*radius, 3.6*radius, hex(0xffc070).Fade(0.7))
	p.fill(paint.Circle(0, 0, radius), down(-radius, radius, hex(0xfff6d0), hex(0xffe096), hex(0xffc069)))
}
