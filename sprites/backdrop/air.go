package backdrop

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// milkyWay lays a band of far stars on the sky, rising from behind the great pyramid.
func (v *vista) milkyWay(sky paint.Colour, x, y float64) paint.Colour {
	along, height := (x-0.11*v.w)/v.unit, (v.horizon-y)/v.unit
	off := (height - 0.17 - along*(0.2+0.3*v.horizon/v.w)) / 0.15
	if off*off >= 1 {
		return sky
	}
	body := (1 - off*off) * (1 - off*off) * paint.Ease(0.03, 0.25, height)
	dust := 0.2 + 0.4*paint.Noise(11*along+30, 2.2*off+8) + 0.25*paint.Noise(34*along+70, 6*off+20)
	rift := paint.Ease(0, 0.35, math.Abs(off+1.1*(dust-0.5)))
	return sky.Mix(v.light.cloudFar.Mix(v.light.cloudLit, body*dust), 0.5*body*dust*(0.6+0.4*rift))
}

// moonSeas are the dark plains on the moon's face.
func (v *vista) moonSeas(radius float64) {
	v.Fill(paint.Circle(v.sun.X, v.sun.Y, radius), paint.Shader(func(at geom.Vec) paint.Colour {
		p := at.Sub(v.sun).Mul(1 / radius)
		seas := 0.68*paint.Noise(2.1*p.X+6.4, 2.1*p.Y+3.2) + 0.32*paint.Noise(5.5*p.X+9, 5.5*p.Y+9)
		rim := p.Dot(p)
		return paint.Hex(0x8494b8).Fade(0.36*paint.Ease(0.35, 0.8, seas) + 0.2*rim*rim*rim)
	}))
}

// mist lies in long banks on the far shore and the water.
func (v *vista) mist() {
	if v.light.mist.A == 0 {
		return
	}
	reach := 0.055 * v.unit
	first, end := v.rows(v.horizon-reach, v.horizon+reach)
	row := make([]paint.Colour, v.Image.Rect.Dx())
	for y := first; y < end; y++ {
		level := (float64(y) + 0.5 - v.horizon) / reach
		body := paint.Ease(1, 0, math.Abs(level))
		v.sweep(row, func(x float64) paint.Colour {
			bank := paint.Noise(3.2*x/v.unit+level+5, 3.6*level+9)
			return paint.Colour{}.Mix(v.light.mist, body*(0.2+0.55*bank))
		})
		v.lay(y, row)
	}
}
