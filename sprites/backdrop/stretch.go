package backdrop

import (
	"image/draw"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
	"pyramids/sprites/scenery"
)

// stretchLights is the hour whose water and sand each stretch borrows. Its sky is the one that it has on the map.
var stretchLights = [...]*daylight{&dawnLight, &duskLight, &duskLight, &duskLight, &dawnLight, &nightLight}

// visit clears the far bank for a stretch's landmark, and lights the view from that landmark's sun.
func (v *vista) visit(stretch int) {
	light := *stretchLights[stretch-1]
	zenith, sky, dusk, glow := scenery.Sky(stretch)
	light.cool, light.warm, light.facing = nil, nil, -1
	for i := range 7 {
		down := float64(i) / 6
		light.cool = append(light.cool, paint.Ramp(down*0.7, zenith, sky, dusk, glow).Darker(0.3))
		light.warm = append(light.warm, paint.Ramp(down*0.9, zenith, sky, dusk, glow).Darker(0.15))
	}
	if v.w <= v.h { // so that the landmark stands clear of the pieces
		v.horizon = 0.37 * v.h
	}
	foot, scale := v.landmarkPlace()
	light.radius = 12 * scale / v.unit
	v.light, v.pyramids, v.sun = &light, nil, foot.Add(scenery.Sun(stretch).Mul(scale))
}

// landmarkPlace is beside the pieces on a wide screen, and rises over them on a tall one.
func (v *vista) landmarkPlace() (foot geom.Vec, scale float64) {
	if v.w > v.h {
		return geom.V(0.25*v.w, v.horizon), min(v.h/430, v.w/760)
	}
	return geom.V(0.52*v.w, v.horizon), v.w / 290
}

// landmark stands in the haze of the far bank, so that it is quieter than the pieces, and shows faintly in the river.
func (v *vista) landmark(stretch int) {
	foot, scale := v.landmarkPlace()
	air := v.light.shade.Mix(v.light.air, 0.15)
	v.veiled(air, 0.55, 0.3, func(c *paint.Canvas) {
		scenery.Landmark(c, stretch, foot.Add(geom.V(0, 8*scale)), geom.V(scale, -0.4*scale))
	})
	v.veiled(air, 0.4, 1, func(c *paint.Canvas) { scenery.Landmark(c, stretch, foot, geom.V(scale, scale)) })
}

// veiled lays a drawing over the band, mixed with a share of the air's colour.
func (v *vista) veiled(air paint.Colour, share, alpha float32, drawing func(*paint.Canvas)) {
	layer := paint.Part(v.Image.Rect, 1)
	drawing(layer)
	pix := layer.Image.Pix
	for i := 0; i < len(pix); i += 4 {
		if cover := float32(pix[i+3]); cover > 0 {
			for k, tint := range [...]float32{air.R, air.G, air.B} {
				pix[i+k] = uint8(alpha * (float32(pix[i+k])*(1-share) + tint*cover*share))
			}
			pix[i+3] = uint8(alpha * cover)
		}
	}
	draw.Draw(v.Image, v.Image.Rect, layer.Image, v.Image.Rect.Min, draw.Over)
}
