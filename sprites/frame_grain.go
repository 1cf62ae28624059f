package sprites

import (
	"image"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// Grain is a faint, seamless texture to tile over a frame: fibres for Scroll, and speckled stone for the rest.
func Grain(f Frame, size int) *image.RGBA {
	c := paint.New(size, size, float64(max(1, size)))
	texture := grainStone
	if f == Scroll {
		texture = grainFibres
	}
	c.Fill(paint.Box(-1, -1, 3, 3), texture())
	return c.Image
}

// grainFibres is two layers of reed, pressed across each other.
func grainFibres() paint.Shader {
	thinAlong, thickAlong := paint.Seamless(5, 110), paint.Seamless(3, 23)
	thinAcross, thickAcross := paint.Seamless(90, 4), paint.Seamless(17, 2)
	wear, specks := paint.Seamless(4, 4), paint.Seamless(130, 130)
	return func(p geom.Vec) paint.Colour {
		along := 0.6*thinAlong(p) + 0.4*thickAlong(p)
		across := 0.6*thinAcross(p) + 0.4*thickAcross(p)
		tone := geom.Lerp(along, across, 0.38+0.3*wear(p)) + 0.2*specks(p)
		if tone > 0 {
			return Ivory.Fade(0.42 * tone)
		}
		return Bronze.Fade(-0.22 * tone)
	}
}

// grainStone is lapis: cloudy, with flecks of pyrite.
func grainStone() paint.Shader {
	fine, coarse, specks := paint.Seamless(150, 150), paint.Seamless(83, 83), paint.Seamless(120, 120)
	large, middling, small := paint.Seamless(7, 7), paint.Seamless(19, 19), paint.Seamless(47, 47)
	pale := Lapis.Lighter(0.35)
	return func(p geom.Vec) paint.Colour {
		if fleck := fine(p) + coarse(p); fleck > 0.8 {
			return Gold.Fade(1.1 * (fleck - 0.8))
		}
		tone := 0.3*(large(p)+middling(p)+small(p)) + 0.35*specks(p)
		if tone > 0 {
			return pale.Fade(0.11 * tone)
		}
		return Black.Fade(-0.2 * tone)
	}
}
