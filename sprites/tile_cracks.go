package sprites

import (
	"image"
	"math"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// Cracks is a transparent overlay for a crumbling tile.
func Cracks(width int) *image.RGBA {
	const arms = 5
	b, cracks := newPieceBlank(width, 1, tileCorner), new(paint.Path)
	for arm := range arms {
		tileCrack(cracks, geom.V(58, 30), 0.3+2*math.Pi*(float64(arm)+0.4*paint.Hash(arm, 3))/arms, 3.4, 10, arm+1)
	}
	b.Inside(b.shape(0), func() {
		b.Fill(cracks.Moved(0.8, 1.1), Ivory.Fade(0.75))
		b.Fill(cracks, Ink.Darker(0.5))
	})
	return b.picture()
}

// tileCrack adds a jagged split that tapers as it runs, and throws off shorter ones.
func tileCrack(cracks *paint.Path, from geom.Vec, heading, width float64, steps, seed int) {
	for step := range steps {
		swerve := (0.15 + 0.5*paint.Hash(seed, step)) * float64(step%2*2-1)
		to := from.Add(geom.Polar(5+6*paint.Hash(step, seed+50), heading+swerve))
		cracks.Add(paint.From(from.X, from.Y).Line(to.X, to.Y).Outline(width * (1 - 0.8*float64(step)/float64(steps))))
		if steps > 3 && step%3 == 1 {
			tileCrack(cracks, to, heading+math.Copysign(1, swerve), width*0.4, 3, seed*10+step)
		}
		from = to
	}
}
