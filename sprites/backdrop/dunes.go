package backdrop

import (
	"math"

	"pyramids/sprites/paint"
)

// duneShore is the fraction of the height below which there is only sand.
const duneShore = 0.66

// dune is a hill of sand. From its peak a winding spine parts the lit face from the shaded one.
// Across is measured in widths from the middle, and down in heights from the top.
type dune struct {
	across, top float64 // the peak
	width, drop float64 // how fast, and how far, the crest falls away from it
	swing       float64 // how far the spine winds
}

// duneField runs from near to far.
var duneField = []dune{
	{-0.37, 0.800, 0.42, 0.25, 0.085},
	{0.36, 0.735, 0.36, 0.19, -0.075},
	{-0.10, 0.672, 0.30, 0.115, 0.06},
	{0.47, 0.622, 0.20, 0.10, -0.04},
	{-0.41, 0.598, 0.20, 0.095, 0.04},
	{0.13, 0.606, 0.17, 0.052, 0.03},
	{-0.19, 0.596, 0.12, 0.05, -0.022},
}

// duneView is a dune laid out in pixels.
type duneView struct {
	dune
	peak             float64
	crest            []float64
	lit, dim, shaded paint.Colour
}

func (v *vista) viewDune(d dune, span float64) duneView {
	near := paint.Ease(0.56, 0.86, d.top)
	sand := &v.light.sand
	view := duneView{
		dune: d, peak: v.w/2 + d.across*span, crest: make([]float64, v.Image.Rect.Dx()),
		lit:    sand.lit[0].Mix(sand.lit[1], near),
		dim:    sand.dim[0].Mix(sand.dim[1], near),
		shaded: sand.shaded[0].Mix(sand.shaded[1], near),
	}
	for i := range view.crest {
		t := (v.column(i) - view.peak) / (d.width * span)
		view.crest[i] = v.h * (d.top + d.drop*(1-1/(0.96+0.8*math.Sqrt(t*t+0.0025)+t*t)))
	}
	return view
}

func (v *vista) dunes() {
	first, end := v.rows(duneField[len(duneField)-1].top*v.h-1, v.h)
	if first >= end {
		return
	}
	// A narrow picture crops the dunes rather than making them steep.
	span := max(v.w, 0.5*v.w+0.45*v.h)
	var views []duneView
	for _, d := range duneField {
		if d.top*v.h > float64(end) {
			continue
		}
		views = append(views, v.viewDune(d, span))
		if (d.top+d.drop)*v.h < float64(first-1) {
			break // it hides all the farther ones
		}
	}
	row, wind := make([]paint.Colour, v.Image.Rect.Dx()), make([]paint.Colour, v.Image.Rect.Dx())
	for y := first; y < end; y++ {
		middle := float64(y) + 0.5
		clear(row)
		v.sweep(wind, v.windRow(middle))
		for i := range views {
			v.duneRow(&views[i], span, middle, row, wind)
		}
		v.lay(y, row)
	}
}

// windRow gives the slow fields over the sand, packed in a colour so that sweep can blend them:
// R is the phase of the ripples, G their strength and B the light, which dies towards the corners.
func (v *vista) windRow(y float64) func(x float64) paint.Colour {
	near := paint.Unit((y - v.horizon) / (v.h - v.horizon))
	phase := 52 * math.Log(0.25+near)
	period := (0.25 + near) * (v.h - v.horizon) / 52
	strength := 0.15 * near * paint.Ease(2, 6, period)
	return func(x float64) paint.Colour {
		u, off := (x-v.w/2)/v.h/(0.5+near), x/v.w-0.62
		return paint.Colour{
			R: float32(200 + phase + 3.4*paint.Noise(u*5+20, phase*0.13) + 1.1*paint.Noise(u*19, phase*0.55)),
			G: float32(strength * (0.25 + paint.Noise(u*4+7, phase*0.2))),
			B: float32(1 - 0.3*near*near - 0.42*off*off),
		}
	}
}

// duneRow adds a dune behind what a row already holds.
func (v *vista) duneRow(d *duneView, span, y float64, row, wind []paint.Colour) {
	down := (y/v.h - d.top) / d.drop
	if y+1 < d.top*v.h {
		return
	}
	spine := d.peak + span*d.swing*(math.Sin(5.2*down)*(0.45+down)-0.9*down*down)
	slant := span * d.swing * (5.2*math.Cos(5.2*down)*(0.45+down) + math.Sin(5.2*down) - 1.8*down) / (d.drop * v.h)
	sharpness := v.light.facing / (math.Hypot(1, slant) * (1.2 + 0.006*v.h*down*down))
	perWidth, perDrop, perRim, perRipple := 1/(d.width*span), 1/(d.drop*v.h), 1/(0.0022*v.h), 55/v.h
	for i, crest := range d.crest {
		depth, out := y-crest, &row[i]
		if depth < -0.5 || out.A >= 1 {
			continue
		}
		side := v.column(i) - spine
		away, sunk := side*perWidth, paint.Unit(depth*perDrop)
		fall := 1 / (1 + 1.6*away*away + 2.6*sunk)
		// The shade is deepest under the spine, and the far flank turns back to the light.
		shade := paint.Unit(0.5-side*sharpness) / (1 + 2.2*away*away)
		c := d.dim.Mix(d.lit, fall).Mix(d.shaded, shade)
		if rim := depth * perRim; rim < 2 {
			c = c.Mix(d.lit.Lighter(0.1), (0.5-0.25*rim)*(1-0.7*shade))
		}
		w := &wind[i]
		phase := w.R + float32((depth-y+d.top*v.h)*perRipple)
		phase -= float32(int(phase))
		ripple := 10.4 * phase * (1 - phase) * (1 - 2*phase)
		cover := float32(paint.Unit(depth+0.5)) * (1 - out.A)
		light := cover * w.B * (1 + 0.6*w.G*ripple*float32(1-0.6*shade))
		out.R, out.G, out.B, out.A = out.R+c.R*light, out.G+c.G*light, out.B+c.B*light, out.A+cover
	}
}
