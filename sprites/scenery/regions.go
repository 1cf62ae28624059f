package scenery

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// climate is what changes gradually along the river.
type climate struct {
	zenith, sky, dusk, glow paint.Colour // from the top of the screen to the horizon
	sand, shade             paint.Colour
	green                   float64 // how far the fields reach from the river, in palms
	hills                   float64 // how high they stand, in palms
}

// region is what a stretch has of its own.
type region struct {
	climate
	landmark func(pen)
	emblem   func(pen)
	growth   []kind // on the green banks
	waste    []kind // in the desert
}

// The evening wears on, from the sea to the far south.
var regions = [...]region{
	{climate{hex(0x141a4c), hex(0x34458c), hex(0xc8708a), hex(0xffc884), hex(0xe6b070), hex(0x96605c), 4.2, 0}, pharos, pharosEmblem,
		[]kind{papyrus, papyrus, palm, palm, bush, ibis, hut}, []kind{bush}},
	{climate{hex(0x171243), hex(0x53296e), hex(0xcc5a5c), hex(0xffb456), hex(0xf0aa5c), hex(0x9c5250), 1.05, 0.16}, giza, gizaEmblem,
		[]kind{palm, palm, palm, bush, hut}, []kind{camel, rocks, rocks, rocks}},
	{climate{hex(0x2a1850), hex(0x7c3568), hex(0xe87448), hex(0xffd070), hex(0xf2b66a), hex(0xa85c4c), 1.2, 0.5}, amarna, amarnaEmblem,
		[]kind{palm, palm, bush, bush, hut, papyrus}, []kind{rocks, rocks, needle}},
	{climate{hex(0x16134a), hex(0x45307c), hex(0xb85480), hex(0xffa470), hex(0xe6a264), hex(0x8c4c58), 1.5, 0.6}, thebes, thebesEmblem,
		[]kind{palm, palm, palm, bush, hut, ibis}, []kind{ruin, rocks}},
	{climate{hex(0x0e1744), hex(0x22467e), hex(0x7c6c9c), hex(0xffb682), hex(0xeaa456), hex(0x8c4e4c), 0.66, 0.55}, aswan, aswanEmblem,
		[]kind{palm, palm, boulders, bush, paintedHouse}, []kind{boulders, boulders, paintedHouse}},
	{climate{hex(0x0a0926), hex(0x1b1a52), hex(0x4c2e72), hex(0xc8626a), hex(0xcc8450), hex(0x603452), 0.34, 0.42}, abuSimbel, abuSimbelEmblem,
		[]kind{palm, bush, rocks}, []kind{rocks, rocks, boulders}},
}

// climateAt blends each stretch's climate into the next where they meet.
func climateAt(along float64) climate {
	border := geom.Clamp(math.Round(along), 1, float64(len(regions)-1))
	a, b, t := regions[int(border)-1], regions[int(border)], paint.Ease(-0.24, 0.24, along-border)
	return climate{
		a.zenith.Mix(b.zenith, t), a.sky.Mix(b.sky, t), a.dusk.Mix(b.dusk, t), a.glow.Mix(b.glow, t),
		a.sand.Mix(b.sand, t), a.shade.Mix(b.shade, t), geom.Lerp(a.green, b.green, t*(2-t)), geom.Lerp(a.hills, b.hills, t),
	}
}

// column is what all the ground at one distance from the sea has in common.
type column struct {
	climate
	x                  float64 // in palms from the sea
	sunward            float64 // 1 in the middle of a stretch, where the sky is brightest
	midstream          float64
	farBank, nearBank  float64
	farEdge, nearEdge  float64 // of the green
	farHill, nearHill  float64
	coast              float64 // the sea lies between the horizon and this
	forkAbove, forkLow float64 // the middles of the river's other mouths
	forkBreadth        float64
	crests             [dunes]float64
}

const dunes = 9

func (p *Picture) column(x float64) column {
	along := p.along(p.Stretch, x)
	c := column{climate: climateAt(along), x: along * p.Size.X / p.Unit, midstream: p.Midstream(p.Stretch, x)}
	wave := func(pace, seed float64) float64 { return paint.Noise(c.x*pace, seed) - 0.5 }
	c.sunward = 0.5 - 0.5*math.Cos(2*math.Pi*along)
	c.farBank = c.midstream - p.Breadth*(0.48+0.14*wave(0.8, 1)+0.04*wave(3.1, 2))
	c.nearBank = c.midstream + p.Breadth*(0.48+0.14*wave(0.7, 3)+0.04*wave(2.7, 4))
	c.farEdge = c.farBank - p.Unit*c.green*(0.8+0.4*wave(0.7, 5)+0.1*wave(3, 6))
	c.nearEdge = c.nearBank + p.Unit*c.green*(1.1+0.5*wave(0.6, 7)+0.1*wave(2.6, 8))
	c.farHill = p.Horizon - p.Unit*c.hills*(0.5+0.9*paint.Ease(-0.2, 0.2, wave(0.45, 9))+0.3*wave(1.7, 10)+0.08*wave(6, 11))
	c.nearHill = p.Horizon - p.Unit*c.hills*(0.36+0.7*wave(0.6, 12)+0.16*wave(2.6, 13))
	c.coast = p.Horizon + p.Unit*paint.Ease(0.98, 0.55, along)*(0.42+0.16*wave(0.9, 14)) - 1
	if parted := paint.Ease(0.62, -0.15, along); parted > 0 {
		c.forkAbove = geom.Lerp(c.midstream, p.Horizon, paint.Ease(0.52, 0.02, along)) + parted*p.Unit*0.3*wave(0.9, 15)
		c.forkLow = c.midstream + parted*(0.85*(p.Size.Y-p.River)+p.Unit*0.6*wave(0.7, 16))
		c.forkBreadth = p.Breadth * 0.42
	}
	for i := range c.crests {
		near := (float64(i) + 0.6) / dunes
		phase := c.x*(0.5-0.3*near) + 1.2*paint.Noise(c.x*0.3, float64(20+i)) + float64(i)*0.37
		swell := 1 - math.Sqrt(0.01+math.Abs(math.Sin(math.Pi*phase/2))*0.99)
		c.crests[i] = p.Horizon + (p.Size.Y-p.Horizon)*(near*(0.5+0.55*near)-(0.04+0.13*near)*swell*(1-0.45*swell))
	}
	return c
}
