package scenery

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// amarna is the temple of the Aten, whose rays end in hands, under the gap in the cliffs where it rises.
func amarna(p pen) {
	disc := geom.V(0, -82)
	cliff := from(26, -2).Line(44, -30).Line(52, -33).Line(57, -47).Line(84, -51).Line(92, -47).Line(122, -49).Line(130, -36).Line(146, -32).Line(160, -14).Line(190, -2)
	p.fill(cliff, strata(down(-50, -2, hex(0xb86458), hex(0x8c4858), hex(0xc87858)), 0.22))
	p.mirrored().fill(cliff.Scaled(1, 0.88), strata(down(-46, -2, hex(0xd88058), hex(0xa45458), hex(0xc87858)), 0.22))
	sun(p.at(disc.X, disc.Y, 1), 15)
	if !p.sunless {
		p.stroke(paint.Circle(disc.X, disc.Y, 15), 1.3, hex(0xf0a030))
	}
	for i := range 13 {
		turn := float64(i-6) * 0.19
		length := 33 + 24*math.Abs(turn)
		place := func(shape *paint.Path) *paint.Path { return shape.Turned(turn).Moved(disc.X, disc.Y) }
		p.fill(place(polygon(-0.3, 17.5, 0.3, 17.5, 0.7, length, -0.7, length)), hex(0xffe9a0).Fade(0.9))
		hand := from(-0.7, 0).Quad(-2.4, 3, -0.8, 6).Quad(0.9, 6, 1, 3).Line(2.8, 3.4).Quad(2.4, 1, 0.7, 0)
		p.fill(place(hand.Moved(0, length-0.3)), hex(0xfff4c4))
	}
	grove(p.at(-98, 1, 1.1), 4)
	grove(p.at(104, 1, 1.1), 3)
	p.glow(14, 3, 115, 6, shadow.Fade(0.6))
	for _, wing := range []pen{p, p.mirrored()} {
		colonnade(wing.at(29, 3, 0.52), 6, 34, limestone)
	}
	pylon(p.at(0, 4, 0.6), limestone)
}

// colonnade is a row of pillars under a roof, from the origin rightwards.
func colonnade(p pen, count int, height float64, s stone) {
	width := 16 * float64(count)
	if !p.shows(geom.R(-4, -height-12, width+8, height+14)) {
		return
	}
	p.box(0, -height, width-2, height, down(-height, 0, doorway, s.dark, hex(0xe08c48)))
	for i := range count {
		pillar(p.at(8+16*float64(i), 0, 1), height, s)
	}
	p.box(0, -height-5, width, 5, s.lit.Mix(s.mid, 0.4))
	inscribe(p, geom.R(1, -height-4, width-2, 3.4), 3.4, s.dark.Fade(0.7))
	cornice(p, 0, width, -height-5, s)
}

// thebes is Karnak, under the peak that guards the kings' tombs.
func thebes(p pen) {
	sun(p.at(-118, -32, 1), 11)
	peak := polygon(-20, -2, 30, -44, 58, -52, 84, -78, 92, -76, 118, -52, 146, -44, 164, -22, 205, -2)
	p.fill(peak, strata(down(-78, -2, hex(0xb06c80), hex(0x744470), hex(0xb06870)), 0.16))
	p.fill(polygon(88, -77, 92, -76, 118, -52, 146, -44, 164, -22, 205, -2, 120, -2, 100, -44), down(-78, -2, shadow.Fade(0.35), shadow.Fade(0)))
	grove(p.at(-160, 2, 1.2), 4)
	grove(p.at(146, 2, 1.2), 3)
	p.glow(16, 2, 150, 7, shadow.Fade(0.6))
	for _, wing := range []pen{p, p.mirrored()} {
		colonnade(wing.at(56, 1, 0.8), 4, 42, sandstone)
	}
	pylon(p.at(0, 2, 1.14), sandstone)
	for _, side := range []pen{p.mirrored(), p} {
		for i := range 3 {
			sphinx(side.at(44+22*float64(i), 8, 0.22))
		}
	}
	obelisk(p.at(-16, 7, 1.02), redstone)
	obelisk(p.at(16, 7, 1.02), redstone)
}
