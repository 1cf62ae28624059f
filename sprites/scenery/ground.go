package scenery

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

var (
	crops      = [...]paint.Colour{hex(0x3f8a48), hex(0x2c7448), hex(0x69a044), hex(0x357e50), hex(0x9aa844), hex(0x4c9448), hex(0x27684a), hex(0xc4a648)}
	hedge      = hex(0x1b4c40)
	mud        = hex(0x6e4638)
	beach      = hex(0xeac88c)
	shallows   = hex(0x45cdc0)
	openWater  = hex(0x1c7fb0)
	deepWater  = hex(0x1c4c98)
	foam       = hex(0xe6fff4)
	nightShade = hex(0x1a1238)
)

// groundAt is the colour at a height. An edge fades over one pixel, of which there are sharp to the point.
func (p *Picture) groundAt(c *column, y, sharp float64) paint.Colour {
	if y < p.Horizon {
		return p.skyAt(c, y, sharp)
	}
	near := p.nearness(y)
	inland, bed := p.shore(c, y)
	var colour paint.Colour
	if inland*sharp > -0.5 {
		colour = p.landAt(c, y, inland, sharp)
	}
	wet := paint.Unit(0.5 - inland*sharp)
	if wet > 0 {
		colour = colour.Mix(p.waterAt(c, y, -inland, bed), wet)
	}
	if near < 0.2 {
		haze := geom.Lerp(paint.Ease(0.2, -0.08, near), paint.Ease(0.04, -0.03, near), wet)
		colour = colour.Mix(c.glow.Mix(c.dusk, 0.45), 0.62*haze)
	}
	return colour.Mix(nightShade, 0.5*paint.Ease(0.5, 1.1, near)+0.14*near*(1-c.sunward))
}

// shore is how far a point is from the water, less than 0 within it, and how far down from its far bank, from 0 to 1.
func (p *Picture) shore(c *column, y float64) (inland, bed float64) {
	inland, bed = max(c.farBank-y, y-c.nearBank), paint.Unit((y-c.farBank)/(c.nearBank-c.farBank))
	if c.forkBreadth > 0 {
		inland = min(inland, math.Abs(y-c.forkAbove)-c.forkBreadth*0.4, math.Abs(y-c.forkLow)-c.forkBreadth*0.6)
	}
	if c.coast > p.Horizon {
		inland = min(inland, y-c.coast)
	}
	return inland, bed
}

func (p *Picture) skyAt(c *column, y, sharp float64) paint.Colour {
	t := y / p.Horizon
	lift := t * (0.8 + 0.2*c.sunward)
	colour := c.zenith.Mix(c.sky, paint.Ease(-0.15, 0.55, lift)).Mix(c.dusk, paint.Ease(0.3, 0.85, lift)).Mix(c.glow, paint.Ease(0.58, 1.05, lift))
	if cloudy := paint.Ease(0.18, 0.5, t) * paint.Ease(1, 0.8, t); cloudy > 0 {
		depth := 9 / (1.5 - t)
		density := 0.62*paint.Noise(c.x*0.33, depth+0.12*c.x) + 0.26*paint.Noise(c.x, 2.6*depth) + 0.12*paint.Noise(c.x*3, 6*depth)
		colour = colour.Mix(c.dusk.Mix(c.glow, t), 0.6*cloudy*paint.Ease(0.52, 0.72, density))
		colour = colour.Mix(c.sky, 0.4*cloudy*paint.Ease(0.68, 0.85, density))
	}
	if y+1/sharp < c.farHill && y+1/sharp < c.nearHill {
		return colour
	}
	mist := paint.Ease(p.Horizon-0.7*p.Unit, p.Horizon, y)
	colour = colour.Mix(c.dusk.Mix(c.sky, 0.5).Mix(c.glow, 0.12+0.3*mist), paint.Unit((y-c.farHill)*sharp+0.5))
	return colour.Mix(c.shade.Mix(c.sky, 0.35).Mix(c.glow, 0.2*mist), paint.Unit((y-c.nearHill)*sharp+0.5))
}

func (p *Picture) landAt(c *column, y, inland, sharp float64) paint.Colour {
	var colour paint.Colour
	within := min(y-c.farEdge, c.nearEdge-y)
	if within*sharp < 0.5 {
		colour = p.sandAt(c, y, sharp).Mix(hex(0x8a8a40), 0.5*paint.Ease(-0.22*p.Unit, 0, within))
	}
	if green := paint.Unit(within*sharp + 0.5); green > 0 {
		colour = colour.Mix(p.fieldAt(c, y, min(within, inland), sharp), green)
	}
	strand := p.Unit * 0.06
	if y < c.midstream { // the far bank shows its face
		return colour.Mix(mud.Mix(beach, paint.Ease(0.2*strand, 1.3*strand, inland)), paint.Unit((1.3*strand-inland)*sharp))
	}
	return colour.Mix(beach, paint.Unit((0.7*strand-inland)*sharp))
}

// sandAt lays dunes one before another, each lit at its crest.
func (p *Picture) sandAt(c *column, y, sharp float64) paint.Colour {
	colour := c.sand.Mix(c.shade, 0.35)
	first := dunes - 1
	for first > 0 && (y-c.crests[first])*sharp < 0.5 { // a dune hides all those behind it
		first--
	}
	for i := first; i < dunes; i++ {
		if depth := y - c.crests[i]; depth*sharp > -0.5 {
			fall := paint.Ease(0, p.Unit*(0.3+0.12*float64(i)), depth)
			colour = colour.Mix(c.sand.Mix(c.shade, 0.62*fall), paint.Unit(depth*sharp+0.5))
		}
	}
	near := p.nearness(y)
	ripple := ridges(y/p.Unit*13 + 3.2*paint.Noise(c.x*1.3, y/p.Unit*1.2))
	return colour.Mix(c.shade, 0.42*near*ripple*paint.Unit(sharp))
}

// ridges goes from 0.5 to 0 and back for each whole number.
func ridges(x float64) float64 { return math.Abs(x - math.Floor(x) - 0.5) }

// fieldAt is a patchwork that follows the river, with meadow along its edges.
func (p *Picture) fieldAt(c *column, y, within, sharp float64) paint.Colour {
	depth := (y - 0.7*(c.midstream-p.River) - p.Horizon) / p.Unit
	row, v := math.Modf(7.5*math.Log(1.6+max(-1, depth)) + 20)
	plot, u := math.Modf(c.x*1.15 + depth*0.75 + 7*paint.Hash(int(row), 1) + 20)
	luck := paint.Hash(int(plot), int(row))
	colour := crops[int(luck*float64(len(crops)))]
	furrow := u * 9
	if int(luck*100)%2 == 0 {
		furrow = v * 5
	}
	colour = colour.Mix(hedge, 0.5*paint.Unit(sharp)*ridges(furrow)+0.12*v)
	border := min(min(u, 1-u)*0.7, min(v, 1-v)*0.45) * p.Unit
	colour = colour.Mix(hedge, 0.6*paint.Unit((0.014*p.Unit-border)*sharp+0.5))
	tuft := paint.Noise(c.x*5, y/p.Unit*11)
	meadow := hex(0x2a7048).Mix(hex(0x4a9048), tuft)
	return colour.Mix(meadow, paint.Ease(0.2, 0.13, within/p.Unit+0.06*(tuft-0.5)))
}

func (p *Picture) waterAt(c *column, y, depth, bed float64) paint.Colour {
	flow := (y - 0.75*c.midstream) / p.Unit
	ripple := 0.62*paint.Noise(c.x*1.9, flow*21) + 0.38*paint.Noise(c.x*5.2, flow*42)
	deep := depth/p.Breadth + 0.1*(ripple-0.5)
	colour := shallows.Mix(openWater, paint.Ease(-0.04, 0.2, deep)).Mix(deepWater, 0.8*paint.Ease(0.12, 0.55, deep))
	colour = colour.Mix(shallows, 0.3*paint.Ease(0.48, 0.66, ripple))
	colour = colour.Mix(c.dusk, 0.26*paint.Ease(0.55, 0, bed)*paint.Ease(0, 0.12, deep))
	colour = colour.Mix(foam.Mix(c.glow, 0.35*c.sunward), (0.22+0.5*c.sunward*c.sunward)*paint.Ease(0.62, 0.82, ripple))
	return colour.Mix(foam, 0.7*paint.Ease(0.045*ripple+0.008, 0, depth/p.Breadth))
}
