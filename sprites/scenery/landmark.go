package scenery

import (
	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// Landmark paints a stretch's landmark, without its sun. At a scale of 1 it is about 200 wide and 100 high.
func Landmark(c *paint.Canvas, stretch int, foot, scale geom.Vec) {
	if p := (pen{canvas: c, origin: foot, scale: scale, sunless: true}); p.shows(landmarkReach) {
		regions[stretch-1].landmark(p)
	}
}

// Sky is a stretch's sky, from its top to the horizon.
func Sky(stretch int) (zenith, sky, dusk, glow paint.Colour) {
	r := regions[stretch-1]
	return r.zenith, r.sky, r.dusk, r.glow
}

// Sun is where a stretch's landmark has its sun or moon, from its foot.
func Sun(stretch int) geom.Vec { return suns[stretch-1] }

var (
	landmarkReach = geom.R(-230, -170, 460, 190)
	suns          = [len(regions)]geom.Vec{{X: -72, Y: -24}, {X: -112, Y: -34}, {Y: -82}, {X: -118, Y: -32}, {X: -172, Y: -22}, {X: -128, Y: -74}}
)
