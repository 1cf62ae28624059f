package sprites

import (
	"image"
	"math"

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
	c.Fill(paint.RoundRect(-1, -1, 3, 3, 0), paint.Shader(texture))
	return c.Image
}

// grainFibres is two layers of reed, pressed across each other.
func grainFibres(p geom.Vec) paint.Colour {
	along := 0.6*grainNoise(p, 5, 110) + 0.4*grainNoise(p, 3, 23)
	across := 0.6*grainNoise(p, 90, 4) + 0.4*grainNoise(p, 17, 2)
	tone := geom.Lerp(along, across, 0.38+0.3*grainNoise(p, 4, 4)) + 0.2*grainNoise(p, 130, 130)
	if tone > 0 {
		return Ivory.Fade(0.42 * tone)
	}
	return Bronze.Fade(-0.22 * tone)
}

// grainStone is lapis: cloudy, with flecks of pyrite.
func grainStone(p geom.Vec) paint.Colour {
	if fleck := grainNoise(p, 150, 150) + grainNoise(p, 83, 83); fleck > 0.8 {
		return Gold.Fade(1.1 * (fleck - 0.8))
	}
	tone := 0.3*grainNoise(p, 7, 7) + 0.3*grainNoise(p, 19, 19) + 0.3*grainNoise(p, 47, 47) + 0.35*grainNoise(p, 120, 120)
	if tone > 0 {
		return Lapis.Lighter(0.35).Fade(0.11 * tone)
	}
	return Black.Fade(-0.2 * tone)
}

// grainNoise varies from -0.5 to 0.5 over a grid of cells, and wraps around the unit square.
func grainNoise(p geom.Vec, columns, rows int) float64 {
	x, u := math.Modf(p.X * float64(columns))
	y, v := math.Modf(p.Y * float64(rows))
	at := func(i, j int) float64 { return paint.Hash((int(x)+i)%columns+rows, (int(y)+j)%rows+columns) }
	u, v = paint.Ease(0, 1, u), paint.Ease(0, 1, v)
	return geom.Lerp(geom.Lerp(at(0, 0), at(1, 0), u), geom.Lerp(at(0, 1), at(1, 1), u), v) - 0.5
}
