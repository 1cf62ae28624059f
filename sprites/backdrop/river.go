package backdrop

import (
	"math"

	"pyramids/sprites/paint"
)

// river mirrors the sky and the far bank, down to where the dunes are sure to cover it.
func (v *vista) river() {
	breadth := duneShore*v.h - v.horizon
	first, end := v.rows(v.horizon+1, v.horizon+breadth+1)
	row := make([]paint.Colour, v.Image.Rect.Dx())
	for y := first; y < end; y++ {
		below := max(0, float64(y)+0.5-v.horizon)
		near := paint.Unit(below / breadth)
		sky := v.skyRow(v.horizon * (1 - 0.5*near))
		wave := 46 * math.Sqrt(breadth/v.unit/0.14) * math.Log(1+2.2*near)
		v.sweep(row, func(x float64) paint.Colour {
			u := (x - v.sun.X) / v.unit
			ripple := 0.6*paint.Noise(u*17/(1+near)+40, wave) + 0.4*paint.Noise(u*41/(1+near), 1.7*wave)
			sway := (ripple - 0.5) * (0.02 + 0.07*near)
			c := sky(x+sway*v.unit).Mix(v.light.deep, 0.2+0.34*near+0.22*(0.5-ripple))
			c = c.Mix(v.light.mirrored, 0.62*(1-0.6*near)*paint.Unit((v.skyline(x+sway*v.unit)-1.9*below)/(0.012*v.unit)+0.5))
			off := (u + sway) / (0.034 + 0.05*near)
			path := v.light.sparkle * paint.Ease(0, 0.1, near) / (1 + off*off*off*off)
			return c.Mix(v.light.glitter, path*(0.16+0.78*(1-0.5*near)*paint.Ease(0.42, 0.62, ripple)))
		})
		v.lay(y, row)
	}
}

// felucca is a boat under a lateen sail.
func (v *vista) felucca() {
	size := 0.075 * v.unit
	x, y := v.sunset.X-0.24*v.unit, v.horizon+0.034*v.h
	if !v.shows(y-1.2*size, y+0.6*size) {
		return
	}
	place := func(p *paint.Path) *paint.Path { return p.Scaled(size, size).Moved(x, y) }
	dark := v.light.hull
	for i := range 6 {
		t := float64(i) / 6
		v.Fill(place(paint.Ellipse(0.1*(paint.Hash(i, 3)-0.5), 0.02+0.4*t, 0.36-0.3*t, 0.018)), dark.Fade(0.5*(1-t)))
	}
	v.Fill(place(paint.From(0.3, -1.15).Quad(0.24, -0.6, 0.36, -0.17).Quad(0, -0.22, -0.36, -0.15).Quad(-0.14, -0.72, 0.3, -1.15)),
		paint.Linear(x-0.3*size, 0, x+0.35*size, 0, v.light.sail[0], v.light.sail[1]))
	v.Stroke(place(paint.From(-0.38, -0.11).Quad(-0.14, -0.72, 0.32, -1.17).Move(-0.1, -0.05).Line(-0.1, -0.64)), 0.016*size, dark)
	v.Fill(place(paint.From(-0.5, -0.16).Quad(-0.1, -0.04, 0.46, -0.11).Quad(0.42, 0, 0.3, 0.01).Line(-0.28, 0.01).Quad(-0.42, -0.03, -0.5, -0.16)), dark)
}
