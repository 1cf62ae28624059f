package scenery

import (
	"image"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// Medallion is a stretch's landmark in a disc. It is a plain silhouette, which reads when it is small.
func Medallion(stretch, width int) *image.RGBA {
	c, r := paint.New(width, width, float64(width)/100), regions[stretch-1]
	p := pen{canvas: c, origin: geom.V(50, 74), scale: geom.V(1, 1)}
	c.Inside(paint.Circle(50, 50, 50), func() {
		p.box(-50, -74, 100, 75, down(-74, 0, r.sky, r.dusk.Mix(r.sky, 0.4), r.dusk))
		p.box(-50, 0, 100, 26, down(0, 26, leaf.mid, openWater, deepWater))
		r.emblem(p)
	})
	return c.Image
}

var emblemLight = across(-30, 40, limestone.lit, sandstone.lit, sandstone.mid)

func pharosEmblem(p pen) {
	p.glow(0, -55, 26, 22, lamplight)
	p.fill(polygon(-24, 2, -24, -7, -13, -7, -11, -32, -7, -32, -7, -46, -4, -46, -4, -54, 0, -63, 4, -54, 4, -46, 7, -46, 7, -32, 11, -32, 13, -7, 24, -7, 24, 2), emblemLight)
	p.box(-3, -8, 6, 10, doorway)
	p.box(-2, -26, 4, 7, doorway)
}

func gizaEmblem(p pen) {
	for _, face := range []pen{p.at(24, 0, 0.62), p.at(-8, 2, 1)} {
		face.fill(polygon(0, -52, 40, 0, 0, 0), sandstone.dark)
		face.fill(polygon(0, -52, 11, 0, -40, 0), emblemLight)
	}
}

func amarnaEmblem(p pen) {
	for i := range 7 {
		ray := polygon(-1, 19, 1, 19, 2, 42, 0, 45, -2, 42)
		p.fill(ray.Turned(float64(i-3)*0.3).Moved(0, -46), limestone.lit)
	}
	p.fill(paint.Circle(0, -46, 16), lamplight.Lighter(0.3))
}

func thebesEmblem(p pen) {
	p.fill(polygon(-38, 2, -33, -42, -9, -42, -8, -27, 8, -27, 9, -42, 33, -42, 38, 2), emblemLight)
	p.box(-5, -19, 10, 21, doorway)
	p.box(-33, -36, 24, 3, turquoise)
	p.box(9, -36, 24, 3, turquoise)
}

func aswanEmblem(p pen) {
	for i := range 4 {
		p.box(-28+16*float64(i), -44, 8, 40, emblemLight)
	}
	p.box(-32, -51, 64, 10, emblemLight)
	p.box(-30, -13, 60, 15, emblemLight)
}

func abuSimbelEmblem(p pen) { pharaoh(p.at(0, -8, 2.7), sandstone) }
