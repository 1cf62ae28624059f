package backdrop

import (
	"pyramids/internal/geom"
	"pyramids/internal/settings"
	"pyramids/sprites/paint"
)

// daylight is all that a time of day changes in the one landscape.
// Pale marks stand straight on the backdrop, so even noon keeps to middle tones.
type daylight struct {
	place  func(v *vista) geom.Vec // of the sun or the moon
	radius float64                 // of its disc, in units
	disc   []paint.Colour          // from top to bottom
	moon   bool
	corona bool
	facing float64 // 1 for light from the right, -1 from the left

	cool, warm []paint.Colour // the sky from its top to the horizon, away from the disc and towards it
	halo       paint.Colour
	haloFall   float64 // how fast the halo fades
	starlight  float64 // how many stars there are, against those of dusk

	cloudLit, cloudFar paint.Colour
	cloudFrom          float64      // how far down the sky the clouds begin; under the moon, the Milky Way takes their place
	mist               paint.Colour // if there is any

	shade, lit, air paint.Colour // the far bank's two faces, and the tint of the air before it
	backlit         float64      // how much of their light the small pyramids lose
	growth          paint.Colour // on the far shore
	deep, glitter   paint.Colour
	mirrored        paint.Colour // the far bank, in the water
	sparkle         float64      // the strength of the path on the water
	hull            paint.Colour
	sail, palms     [2]paint.Colour // the sail from left to right; palms from near to far
	sand            sandLight
}

// sandLight is the dunes' colours, each from far to near.
type sandLight struct{ lit, dim, shaded [2]paint.Colour }

func daylightOf(sky settings.Sky) *daylight {
	switch sky {
	case settings.Dawn:
		return &dawnLight
	case settings.Noon:
		return &noonLight
	case settings.Night:
		return &nightLight
	case settings.Sandstorm:
		return &sandstormLight
	case settings.Eclipse:
		return &eclipseLight
	default:
		return &duskLight
	}
}

func hexPair(a, b uint32) [2]paint.Colour { return [2]paint.Colour{paint.Hex(a), paint.Hex(b)} }

var duskLight = daylight{
	place:  func(v *vista) geom.Vec { return v.sunset },
	radius: 0.043, disc: paint.Hexes(0xfff2c4, 0xffdf96, 0xffc069), facing: 1,
	cool: paint.Hexes(0x0c0a26, 0x131139, 0x1d194b, 0x2e2159, 0x4a2a62, 0x743a64, 0xac5a58),
	warm: paint.Hexes(0x100d30, 0x1d1748, 0x35215b, 0x5e2d64, 0x9a435c, 0xd4694a, 0xf59c48),
	halo: paint.Hex(0xffc070), haloFall: 70, starlight: 1,
	cloudLit: paint.Hex(0xffa868), cloudFar: paint.Hex(0x94507c), cloudFrom: 0.3,
	shade: paint.Hex(0x2b1c45), lit: paint.Hex(0xc9754e), backlit: 0.7, growth: paint.Hex(0x2b1c45),
	air:  paint.Hex(0xd0505c), // without it, amber over violet turns to mud
	deep: paint.Hex(0x1c2454), glitter: paint.Hex(0xffd48a), sparkle: 1, mirrored: paint.Hex(0x2b1c45),
	hull: paint.Hex(0x1d132f), sail: hexPair(0x6d3f5c, 0xd99468), palms: hexPair(0x150e28, 0x47264a),
	sand: sandLight{hexPair(0xb0674a, 0x8e5334), hexPair(0x65394a, 0x452833), hexPair(0x43294e, 0x281a35)},
}

// The sun rises on the other side, over the shoulder of the great pyramid.
var dawnLight = daylight{
	place:  func(v *vista) geom.Vec { return geom.V(0.11*v.w+0.062*v.unit, v.horizon-0.178*v.unit) },
	radius: 0.036, disc: paint.Hexes(0xfffbe8, 0xfff0d2, 0xffdcb4), facing: -1,
	cool: paint.Hexes(0x1f3560, 0x2b4572, 0x405584, 0x5d6290, 0x836a94, 0xa87090, 0xba7a8a),
	warm: paint.Hexes(0x2a3e6c, 0x46528a, 0x78649a, 0xb27498, 0xdc8894, 0xeb9c94, 0xe8a494),
	halo: paint.Hex(0xffdcb8), haloFall: 75,
	cloudLit: paint.Hex(0xffc8b0), cloudFar: paint.Hex(0xdc8ca0), cloudFrom: 0.3, mist: paint.Hex(0xcfa0b4),
	shade: paint.Hex(0x45426e), lit: paint.Hex(0x87628a), backlit: 0.2, growth: paint.Hex(0x3c426a), air: paint.Hex(0xc088a8),
	deep: paint.Hex(0x38547e), glitter: paint.Hex(0xffd2c0), sparkle: 0.6, mirrored: paint.Hex(0x3c426a),
	hull: paint.Hex(0x322e52), sail: hexPair(0xf2c4bc, 0x8e7098), palms: hexPair(0x1f2444, 0x6a6088),
	sand: sandLight{hexPair(0xb8808a, 0xa0686c), hexPair(0x7a6082, 0x56405c), hexPair(0x565280, 0x333458)},
}

var noonLight = daylight{
	place:  func(v *vista) geom.Vec { return geom.V(v.sunset.X-0.02*v.unit, 0.36*v.horizon) },
	radius: 0.03, disc: paint.Hexes(0xfffef4, 0xfffbe0, 0xfff4c4), facing: 1,
	cool: paint.Hexes(0x123c80, 0x17498f, 0x1d579d, 0x2766a8, 0x3676b0, 0x4c86b2, 0x7098ac),
	warm: paint.Hexes(0x1a509c, 0x2260aa, 0x2a6cb2, 0x3276b6, 0x4082b8, 0x5890b8, 0x7ca0ae),
	halo: paint.Hex(0xfffadc), haloFall: 120,
	cloudLit: paint.Hex(0xd8e6f0), cloudFar: paint.Hex(0xa8c4e0), cloudFrom: 0.4,
	shade: paint.Hex(0x8c643c), lit: paint.Hex(0xdcb070), backlit: 0.3, growth: paint.Hex(0x24522c), air: paint.Hex(0xb0a488),
	deep: paint.Hex(0x0c6078), glitter: paint.Hex(0xc8ecf4), sparkle: 0.4, mirrored: paint.Hex(0x7c7450),
	hull: paint.Hex(0x40281c), sail: hexPair(0xb4b4b0, 0xf6eedc), palms: hexPair(0x16301c, 0x587c48),
	sand: sandLight{hexPair(0xb8925e, 0xac824e), hexPair(0x927048, 0x785636), hexPair(0x785840, 0x5c402e)},
}

var nightLight = daylight{
	place:  func(v *vista) geom.Vec { return geom.V(v.sunset.X, v.horizon-0.23*v.unit) },
	radius: 0.04, disc: paint.Hexes(0xf8faf0, 0xe8eef0, 0xccd8ea), moon: true, facing: 1,
	cool: paint.Hexes(0x03050f, 0x040818, 0x060c22, 0x09122e, 0x0d1a3a, 0x132548, 0x1c3456),
	warm: paint.Hexes(0x050a1e, 0x09142f, 0x0f2044, 0x152c54, 0x1a365e, 0x214268, 0x2c5274),
	halo: paint.Hex(0x7ea4d4), haloFall: 110, starlight: 1.25,
	cloudLit: paint.Hex(0x8a98cc), cloudFar: paint.Hex(0x3c4888),
	shade: paint.Hex(0x0a1228), lit: paint.Hex(0x6482a8), backlit: 0.55, growth: paint.Hex(0x060d1e), air: paint.Hex(0x24406c),
	deep: paint.Hex(0x06122c), glitter: paint.Hex(0xd4e6fa), sparkle: 0.9, mirrored: paint.Hex(0x060d1e),
	hull: paint.Hex(0x040814), sail: hexPair(0x22345a, 0x8ca6c8), palms: hexPair(0x02040c, 0x14243e),
	sand: sandLight{hexPair(0x4c6488, 0x40547a), hexPair(0x223252, 0x18223c), hexPair(0x111c3a, 0x0a1026)},
}

var sandstormLight = daylight{
	place:  func(v *vista) geom.Vec { return geom.V(v.sunset.X, v.horizon-0.24*v.unit) },
	radius: 0.05, disc: paint.Hexes(0xfff0d0, 0xffe2b0, 0xf4c080), facing: 1,
	cool: paint.Hexes(0x2c140e, 0x401c10, 0x5a2814, 0x74381a, 0x8c4a22, 0x9c5a2a, 0xa86834),
	warm: paint.Hexes(0x4c2212, 0x6c3216, 0x90481c, 0xb06226, 0xc47a32, 0xc8843c, 0xc08040),
	halo: paint.Hex(0xffc880), haloFall: 45,
	cloudLit: paint.Hex(0xf0b060), cloudFar: paint.Hex(0xc87c3c), cloudFrom: 0.05, mist: paint.Hex(0xc88848),
	shade: paint.Hex(0x62341c), lit: paint.Hex(0xb87840), backlit: 0.4, growth: paint.Hex(0x54301a), air: paint.Hex(0xc07c3c),
	deep: paint.Hex(0x3c3428), glitter: paint.Hex(0xf4c888), sparkle: 0.5, mirrored: paint.Hex(0x54301a),
	hull: paint.Hex(0x341a10), sail: hexPair(0x8c5430, 0xe0b078), palms: hexPair(0x24120a, 0x74442a),
	sand: sandLight{hexPair(0xb4743a, 0x9c5c2c), hexPair(0x844c28, 0x60341c), hexPair(0x643820, 0x3c1e12)},
}

// In an eclipse the stars come out, and sunset runs all round the horizon.
var eclipseLight = daylight{
	place:  func(v *vista) geom.Vec { return geom.V(v.sunset.X, v.horizon-0.27*v.unit) },
	radius: 0.05, disc: paint.Hexes(0x04040c, 0x080a18), corona: true, facing: 1,
	cool: paint.Hexes(0x04141a, 0x06222a, 0x0a343c, 0x124a4c, 0x2c6658, 0x8c8850, 0xe89440),
	warm: paint.Hexes(0x051a22, 0x082a34, 0x0c3e48, 0x165454, 0x38705c, 0xa49450, 0xfcac48),
	halo: paint.Hex(0xa8e4f0), haloFall: 90, starlight: 0.8,
	cloudLit: paint.Hex(0xe09858), cloudFar: paint.Hex(0x58686c), cloudFrom: 0.45,
	shade: paint.Hex(0x08161e), lit: paint.Hex(0x4c7c84), backlit: 0.7, growth: paint.Hex(0x061218), air: paint.Hex(0x3c5858),
	deep: paint.Hex(0x061c28), glitter: paint.Hex(0xc8f0f4), sparkle: 0.5, mirrored: paint.Hex(0x061218),
	hull: paint.Hex(0x040c10), sail: hexPair(0x1c3840, 0x80a8a8), palms: hexPair(0x02080a, 0x14303a),
	sand: sandLight{hexPair(0x747c5c, 0x566c54), hexPair(0x30504a, 0x1e3834), hexPair(0x143030, 0x0b1e1e)},
}
