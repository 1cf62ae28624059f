package scenery

import (
	"math"
	"sync"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

var leaf = stone{hex(0xa6c850), hex(0x3f9450), hex(0x17483e)}

// crowns is a palm's fronds, the shaded ones and then the lit ones.
var crowns = sync.OnceValue(func() [2]*paint.Path { return [2]*paint.Path{fronds(9, 44, 1), fronds(6, 38, 2)} })

func fronds(count int, length float64, seed int) *paint.Path {
	const leaflets = 8
	crown := new(paint.Path)
	for f := range count {
		spread := 2*(float64(f)+0.3+0.4*paint.Hash(f, seed))/float64(count) - 1
		launch := geom.Polar(length*(0.92-0.1*spread*spread), -math.Pi/2+(2.3-0.3*float64(seed))*spread)
		rib := func(t float64) geom.Vec { return launch.Mul(t).Add(geom.V(0, 6+0.45*math.Abs(launch.X)).Mul(t * t)) }
		for i := range leaflets {
			t := float64(i) / leaflets
			start, end := rib(t), rib(t+1.4/leaflets)
			along := end.Sub(start).Mul(8.5 * math.Sin(math.Pi*(0.12+0.72*t)) / end.Dist(start))
			out := geom.V(along.Y, -along.X).Mul(0.62)
			left, right := start.Add(along).Add(out), start.Add(along).Sub(out)
			crown.Add(polygon(start.X, start.Y, left.X, left.Y, end.X, end.Y, right.X, right.Y))
		}
	}
	return crown
}

func palm(p pen, luck float64) {
	if !p.shows(propReach) {
		return
	}
	lean, height := 24*(luck-0.5), 62+14*math.Mod(luck*7, 1)
	p.glow(20, 2, 42, 9, shadow.Fade(0.55))
	trunk := from(-4, 1).Quad(lean*0.1-3, -height/2, lean-2, -height).Line(lean+2, -height).Quad(lean*0.1+3, -height/2, 4, 1)
	p.fill(trunk, paint.Shader(func(v geom.Vec) paint.Colour {
		up := -v.Y / height
		ring := math.Mod(up*13+13, 1)
		return hex(0xd09858).Mix(hex(0x4c2c34), paint.Unit(0.5+(v.X-lean*up*up)/6)*0.8+0.2*ring)
	}))
	head := p.at(lean, -height, 1)
	head.fill(crowns()[0], across(-40, 30, leaf.mid, leaf.dark, leaf.dark))
	head.fill(paint.Circle(-3, 5, 3.4).Add(paint.Circle(3, 6, 3)), hex(0xd8762c))
	head.fill(crowns()[1], paint.Linear(-26, -26, 26, 14, leaf.lit, leaf.mid, leaf.mid.Mix(leaf.dark, 0.5)))
}

func bush(p pen, luck float64) {
	p.glow(8, 1, 34, 8, shadow.Fade(0.55))
	for i, at := range []geom.Vec{{X: 2, Y: -17}, {X: -12, Y: -9}, {X: 13, Y: -8}, {X: 0, Y: -6}} {
		r := 8 + 4*paint.Hash(i, int(luck*99))
		clump := new(paint.Path)
		for j := range 7 {
			tip := at.Add(geom.Polar(r*0.6, float64(j)*0.9))
			clump.Add(paint.Circle(tip.X, tip.Y*0.9, r*0.5))
		}
		p.fill(clump.Add(paint.Circle(at.X, at.Y, r/2)), paint.Linear(at.X-r*0.6, at.Y-r, at.X+r*0.4, at.Y+r*0.7, leaf.lit, leaf.mid, leaf.dark))
	}
}

func reeds(p pen, luck float64) {
	for i := range 9 {
		x, sway := float64(i-4)*3, paint.Hash(i, int(luck*99))
		tip := geom.V(x*2+6*(sway-0.5), -18-20*sway+math.Abs(x)*0.5)
		p.fill(from(x-1.7, 0).Quad(x-1, tip.Y*0.6, tip.X, tip.Y).Quad(x+1.6, tip.Y*0.5, x+1.7, 0), down(-34, 0, leaf.lit, leaf.mid, leaf.dark))
	}
}

func papyrus(p pen, luck float64) {
	p.glow(6, 1, 28, 7, shadow.Fade(0.5))
	for _, i := range []int{2, 0, 4, 1, 3} {
		side := float64(i - 2)
		tip := geom.V(side*11, -50+5*side*side+12*paint.Hash(i, int(luck*99))-4*math.Abs(side))
		p.stroke(from(side*2, 0).Quad(side*4, tip.Y*0.6, tip.X, tip.Y), 1.6, leaf.dark)
		fan := from(0, 2).Arc(0, 0, 13, -2.45, -0.69).Turned(side*0.3).Moved(tip.X, tip.Y)
		p.fill(fan, paint.Radial(tip.X, tip.Y, 13, leaf.dark, leaf.mid, leaf.lit, hex(0xe6dc78)))
	}
	reeds(p.at(0, 1, 0.7), luck)
}

func lotuses(p pen, luck float64) {
	for _, at := range []geom.Vec{{X: -16, Y: 2}, {X: 14, Y: 4}, {X: 0, Y: -2}} {
		pad := from(0, 0).Arc(0, 0, 11, 0.9+luck, 6.6+luck).Scaled(1, 0.42)
		p.fill(pad.Moved(at.X, at.Y+1.4), leaf.dark)
		p.fill(pad.Moved(at.X, at.Y), leaf.mid.Mix(leaf.lit, 0.35))
	}
	for _, turn := range []float64{-1.1, 1.1, -0.55, 0.55, 0} {
		petal := from(0, 0).Quad(-5, -7, 0, -14).Quad(5, -7, 0, 0).Turned(turn).Moved(0, -2)
		p.fill(petal, paint.Radial(0, -2, 14, hex(0xfff4e4), hex(0xffd0dc), hex(0xf070a8)))
	}
}
