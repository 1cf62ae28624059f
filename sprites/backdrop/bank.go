package backdrop

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// bankPyramid stands on the horizon, shift units from the sunset or from the great pyramid.
type bankPyramid struct {
	bySunset            bool
	shift, height, haze float64
}

const bankSlope = 1.2 // a pyramid's half width over its height

// bankPyramids runs from far to near.
var bankPyramids = []bankPyramid{
	{true, -0.18, 0.042, 0.62}, {true, -0.12, 0.066, 0.52},
	{false, -0.2, 0.11, 0.45}, {false, 0.23, 0.115, 0.4}, {false, 0, 0.2, 0.04},
}

func (v *vista) apex(p bankPyramid) geom.Vec {
	x := 0.11*v.w + 0.1*v.unit
	if p.bySunset {
		x = v.sunset.X
	}
	return geom.V(x+p.shift*v.unit, v.horizon-p.height*v.unit)
}

// hills is the height of the far plateau.
func (v *vista) hills(x float64) float64 {
	u := (x - v.sunset.X) / v.unit
	return v.unit * (0.008 + 0.026*paint.Noise(u*3.4+0.2, 3.5) + 0.006*paint.Noise(u*15, 9))
}

// scrub is the height of the growth along the far shore.
func (v *vista) scrub(x float64) float64 {
	u := (x - v.sunset.X) / v.unit
	return v.unit * (0.004 + paint.Noise(u*6, 21)*(0.006+0.007*paint.Noise(u*60, 2)+0.003*paint.Noise(u*190, 5)))
}

// skyline is the height of all that the river mirrors.
func (v *vista) skyline(x float64) float64 {
	height := 1.5 * v.scrub(x)
	for _, p := range v.pyramids {
		height = max(height, p.height*v.unit-math.Abs(x-v.apex(p).X)/bankSlope)
	}
	return height
}

// haze is a colour seen through the air at the horizon, which glows near the sun.
func (v *vista) haze(colour paint.Colour, amount, x float64) paint.Colour {
	return colour.Mix(v.skyRow(v.horizon)(x).Mix(v.light.air, 0.4), amount)
}

func (v *vista) farBank() {
	v.ridge(0.04, v.hills, v.light.shade, 0.68)
	for _, p := range v.pyramids {
		v.pyramid(p)
	}
	v.farPalms()
	v.ridge(0.02, v.scrub, v.light.growth, 0.14)
}

// ridge draws land up to a height, of at most tallest units, along the horizon.
func (v *vista) ridge(tallest float64, height func(x float64) float64, colour paint.Colour, haze float64) {
	if !v.shows(v.horizon-tallest*v.unit, v.horizon) {
		return
	}
	land := paint.From(0, v.horizon+1)
	for x := 0.0; x < v.w+2; x += 2 {
		land.Line(x, v.horizon-height(x))
	}
	colours := make([]paint.Colour, 17)
	for i := range colours {
		colours[i] = v.haze(colour, haze, v.w*float64(i)/16)
	}
	v.Fill(land.Line(v.w+2, v.horizon+1), paint.Linear(0, 0, v.w, 0, colours...))
}

func (v *vista) pyramid(p bankPyramid) {
	apex, height := v.apex(p), p.height*v.unit
	if !v.shows(apex.Y, v.horizon) {
		return
	}
	mist := v.haze(v.light.shade, 1, apex.X)
	shade := v.light.shade.Mix(mist, p.haze*0.8)
	edge, lit := 0.36, v.light.lit.Mix(shade, p.haze)
	if p.bySunset { // against the light, little of the lit face shows
		edge, lit = 0.75, v.light.lit.Mix(shade, v.light.backlit)
	}
	course := 0.0062 * v.unit
	relief := 0.13 * (1 - p.haze) * paint.Ease(1.5, 4, course)
	half := height * bankSlope
	v.Fill(paint.Polygon(apex.X, apex.Y, apex.X+half, v.horizon, apex.X-half, v.horizon), paint.Shader(func(at geom.Vec) paint.Colour {
		d := at.Sub(apex)
		down := paint.Unit(d.Y / height)
		c := shade.Mix(lit, paint.Unit(v.light.facing*(d.X-edge*d.Y)+0.5)*(1-0.42*down))
		row, within := math.Modf(d.Y / course)
		block := paint.Hash(int(d.X/course*0.55+row*0.5+99), int(row))
		if down > 0.13 { // the cap keeps its smooth casing
			c = c.Darker(relief * (within*within + 0.6*block))
		}
		return c.Mix(mist, 0.24*down*down*down)
	}))
}

func (v *vista) farPalms() {
	if !v.shows(v.horizon-0.075*v.unit, v.horizon) {
		return
	}
	for grove, across := range []float64{0.39, 0.61} {
		for i := range 3 + (grove+1)%2 {
			x := across*v.w + (float64(i)+paint.Hash(grove, i)-2)*0.026*v.unit
			height := (0.026 + 0.024*paint.Hash(i, grove+9)) * v.unit
			lean := 0.4 * (paint.Hash(i+5, grove) - 0.5)
			v.palm(geom.V(x, v.horizon), height, lean, palmFarCrown(), v.haze(v.light.growth, 0.16, x))
		}
	}
}
