package paint

import (
	"math"

	"pyramids/internal/geom"
)

// Brush gives the colour at each point of a shape, in the canvas's units.
type Brush interface{ At(p geom.Vec) Colour }

// Colour is red, green, blue and opacity from 0 to 1, not premultiplied. It is a Brush.
type Colour struct{ R, G, B, A float32 }

// Hex is the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Colour {
	return Colour{float32(rgb>>16&255) / 255, float32(rgb>>8&255) / 255, float32(rgb&255) / 255, 1}
}

// Hexes is Hex for several colours.
func Hexes(rgbs ...uint32) (colours []Colour) {
	for _, rgb := range rgbs {
		colours = append(colours, Hex(rgb))
	}
	return colours
}

// At is the colour itself, everywhere.
func (c Colour) At(geom.Vec) Colour { return c }

// Fade multiplies the opacity.
func (c Colour) Fade(alpha float64) Colour {
	c.A *= float32(alpha)
	return c
}

// Mix is c when t is 0 and d when t is 1.
func (c Colour) Mix(d Colour, t float64) Colour {
	k := float32(t)
	return Colour{c.R + (d.R-c.R)*k, c.G + (d.G-c.G)*k, c.B + (d.B-c.B)*k, c.A + (d.A-c.A)*k}
}

// Lighter mixes in white.
func (c Colour) Lighter(t float64) Colour { return c.Mix(Colour{1, 1, 1, c.A}, t) }

// Darker mixes in black.
func (c Colour) Darker(t float64) Colour { return c.Mix(Colour{0, 0, 0, c.A}, t) }

// Shader is a Brush made from a function.
type Shader func(p geom.Vec) Colour

// At calls the function.
func (s Shader) At(p geom.Vec) Colour { return s(p) }

// Ramp is the colour at t, from 0 to 1, along evenly spaced colours.
func Ramp(t float64, colours ...Colour) Colour {
	t = Unit(t) * float64(len(colours)-1)
	i := min(int(t), len(colours)-2)
	return colours[i].Mix(colours[i+1], t-float64(i))
}

// Linear is a gradient from one point to another.
func Linear(x0, y0, x1, y1 float64, colours ...Colour) Shader {
	from, along := geom.V(x0, y0), geom.V(x1-x0, y1-y0)
	along = along.Mul(1 / along.Dot(along))
	return func(p geom.Vec) Colour { return Ramp(p.Sub(from).Dot(along), colours...) }
}

// Radial is a gradient from a centre outwards.
func Radial(x, y, radius float64, colours ...Colour) Shader {
	return func(p geom.Vec) Colour { return Ramp(p.Dist(geom.V(x, y))/radius, colours...) }
}

// Unit holds t between 0 and 1.
func Unit(t float64) float64 { return geom.Clamp(t, 0, 1) }

// Ease rises smoothly from 0 to 1 as x goes from one value to another.
func Ease(from, to, x float64) float64 {
	t := Unit((x - from) / (to - from))
	return t * t * (3 - 2*t)
}

// Hash is a fixed random number from 0 to 1 for each pair of integers.
func Hash(x, y int) float64 {
	h := uint32(x)*0x85ebca6b ^ uint32(y)*0xc2b2ae35 + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(h^h>>16) / (1 << 32)
}

// Noise varies smoothly from 0 to 1, about once a unit.
func Noise(x, y float64) float64 {
	fx, fy := math.Floor(x), math.Floor(y)
	i, j := int(fx), int(fy)
	u, v := x-fx, y-fy
	u, v = u*u*(3-2*u), v*v*(3-2*v)
	return geom.Lerp(geom.Lerp(Hash(i, j), Hash(i+1, j), u), geom.Lerp(Hash(i, j+1), Hash(i+1, j+1), u), v)
}

// Seamless is noise from -0.5 to 0.5 over a grid of cells that fills the unit square, and wraps around it.
func Seamless(columns, rows int) func(p geom.Vec) float64 {
	stride := columns + 1
	corners := make([]float64, 0, stride*(rows+1))
	for y := range rows + 1 {
		for x := range stride {
			corners = append(corners, Hash(x%columns+rows, y%rows+columns)-0.5)
		}
		Progress(stride)
	}
	return func(p geom.Vec) float64 {
		x, y := p.X*float64(columns), p.Y*float64(rows)
		cell := corners[int(y)*stride+int(x):]
		u, v := x-math.Floor(x), y-math.Floor(y)
		u, v = u*u*(3-2*u), v*v*(3-2*v)
		return geom.Lerp(geom.Lerp(cell[0], cell[1], u), geom.Lerp(cell[stride], cell[stride+1], u), v)
	}
}
