package scenery

import (
	"math"
	"slices"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// kind is something that is scattered about. It is drawn within propReach, and luck, from 0 to 1, makes each differ.
type kind func(p pen, luck float64)

// A palm is 100 high.
var propReach = geom.R(-62, -125, 150, 140)

// scatter plants the banks and the desert, in the same way every time.
func (p *Picture) scatter() []prop {
	props := []prop{{p.Island, p.Unit / 100, geom.R(-110, -90, 220, 170), island}}
	region := regions[p.Stretch-1]
	tries := min(400, int(p.Size.X*(p.Size.Y-p.Horizon)/(p.Unit*p.Unit)*3.4))
	for i := range tries {
		luck := func(n int) float64 { return paint.Hash(i, 10*p.Stretch+n) }
		foot := geom.V(p.Size.X*luck(0), geom.Lerp(p.Horizon+0.2*p.Unit, p.Size.Y+0.2*p.Unit, luck(1)))
		scale := p.Unit / 100 * (0.36 + 0.95*p.nearness(foot.Y)) * (0.85 + 0.3*luck(2))
		column := p.column(foot.X)
		inland, _ := p.shore(&column, foot.Y)
		kinds := region.growth
		if foot.Y < column.farEdge || foot.Y > column.nearEdge {
			kinds = region.waste
			if luck(3) > 0.17 {
				continue
			}
		}
		crowded := slices.ContainsFunc(props, func(other prop) bool { return other.foot.Dist(foot) < 42*scale })
		if inland < 12*scale || crowded || !p.hasRoom(foot, scale) {
			continue
		}
		draw := kinds[int(luck(4)*float64(len(kinds)))]
		props = append(props, prop{foot, scale, propReach, func(pen pen) { draw(pen, luck(5)) }})
	}
	return append(props, p.waterside()...)
}

// hasRoom keeps props out of the clearings, from before the landmark, and from where the next stretch would cut them.
func (p *Picture) hasRoom(foot geom.Vec, scale float64) bool {
	body, landmark := geom.R(foot.X-24*scale, foot.Y-60*scale, 48*scale, 60*scale), p.landmark()
	hides := body.Overlaps(geom.Around(landmark.foot, geom.V(150, 8).Mul(landmark.scale)))
	hides = hides || body.Overlaps(geom.Around(p.Island, geom.V(2, 1.6).Mul(p.Unit)))
	if hides || p.covered(foot.Add(geom.V(0, -20*scale))) || foot.X < 48*scale || foot.X > p.Size.X-62*scale {
		return false
	}
	return !slices.ContainsFunc(slices.Concat(p.Trails...), func(at geom.Vec) bool {
		return body.Overlaps(geom.Around(at, geom.V(0.85, 1).Mul(p.Unit)))
	})
}

func (p *Picture) covered(at geom.Vec) bool {
	return slices.ContainsFunc(p.Covered, func(r geom.Rect) bool { return r.Contains(at) })
}

// waterside is the reeds along both banks, and what lies in the water: lotuses in the north and rocks in the south.
func (p *Picture) waterside() (props []prop) {
	for i := range min(60, int(p.Size.X/p.Unit*2)) {
		luck := func(n int) float64 { return paint.Hash(i+500, 10*p.Stretch+n) }
		x, scale := geom.Lerp(0.35*p.Unit, p.Size.X-0.35*p.Unit, luck(0)), p.Unit/100*(0.5+0.25*luck(1))
		column := p.column(x)
		y, draw := column.farBank+1, kind(reeds)
		switch afloat := geom.Lerp(column.farBank, column.nearBank, 0.18+0.66*float64(i%2)); {
		case i%5 < 2 && p.Stretch == cataract:
			y, draw = afloat, rapids
		case i%5 == 0 && p.Stretch < cataract:
			y, draw = afloat, lotuses
		case i%2 == 0:
			y = column.nearBank + 0.06*p.Unit
		}
		if inland, _ := p.shore(&column, y); inland > -0.25*p.Breadth && math.Abs(x-p.Island.X) > 0.8*p.Unit {
			props = append(props, prop{geom.V(x, y), scale, propReach, func(pen pen) { draw(pen, luck(2)) }})
		}
	}
	return props
}

// cataract is the stretch where the river runs over rocks.
const cataract = 5

// trails are stepping stones from each clearing to the next.
func (p *Picture) trails() (props []prop) {
	for _, trail := range p.Trails {
		for i, to := range trail[1:] {
			start := trail[i]
			steps := min(30, int(start.Dist(to)/(0.15*p.Unit)))
			for step := range steps {
				t := float64(step) / float64(steps)
				at := geom.V(geom.Lerp(start.X, to.X, t), geom.Lerp(start.Y, to.Y, (t+paint.Ease(0, 1, t))/2))
				props = append(props, prop{at, p.Unit / 100, geom.R(-8, -8, 16, 16), steppingStone})
			}
		}
	}
	return props
}

func steppingStone(p pen) {
	p.fill(paint.Ellipse(0.4, 1.2, 5.2, 3.9), shadow.Fade(0.5))
	p.fill(paint.Ellipse(0, 0, 4.4, 3.1), limestone.lit)
}

// stars grow in number as the evening wears on.
func (p *Picture) stars() (props []prop) {
	for i := range min(300, int(p.Size.X/p.Unit)*(4+2*p.Stretch)) {
		high, rank := paint.Hash(i, 70+p.Stretch), paint.Hash(i, 80)
		at := geom.V(4+(p.Size.X-8)*paint.Hash(i, 90+p.Stretch), 0.5*p.Horizon*high)
		if p.covered(at) {
			continue
		}
		light := hex(0xfff4e0).Fade((0.3 + 0.7*rank) * paint.Ease(1, 0.3, high))
		props = append(props, prop{at, 0.5 + 0.7*rank*rank*rank, geom.R(-5, -5, 10, 10), func(p pen) {
			p.fill(polygon(0, -1.3, 1.3, 0, 0, 1.3, -1.3, 0), light)
			if rank > 0.92 {
				p.fill(polygon(0, -4, 0.6, -0.6, 4, 0, 0.6, 0.6, 0, 4, -0.6, 0.6, -4, 0, -0.6, -0.6), light)
			}
		}})
	}
	return props
}
