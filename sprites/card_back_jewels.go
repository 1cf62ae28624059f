package sprites

import "pyramids/sprites/paint"

// bennuBack is the heron of the sun, on amethyst.
func bennuBack(b pieceBlank) {
	middle := b.height / 2
	b.Fill(b.shape(3.5), paint.Radial(50, middle-10, 85, Violet.Darker(0.2), Violet.Darker(0.55), Indigo.Darker(0.3)))
	b.Inside(b.shape(12), func() { b.Fill(paint.Rays(24, 0.45, 10, 100).Moved(50, middle-9), Amber.Fade(0.3)) })
	c := b.view(50, middle, 1)
	c.Fill(lotusWaves(middle-28, 3), Turquoise)
	cardBackBorder(b, Violet.Lighter(0.4))
	setInlays(b.view(50, middle, 0.92), bennuInlays(), true)
}

// goldBack is the winged sun between two stars, inlaid in solid gold.
func goldBack(b pieceBlank) {
	middle := b.height / 2
	b.Fill(b.shape(3.5), paint.Linear(0, 0, 100, b.height, materialShades[gold]...))
	b.Inside(b.shape(12), func() { b.Fill(paint.Rays(40, 0.5, 10, 100).Moved(50, middle), Bronze.Fade(0.35)) })
	b.Fill(b.band(6, 12.4), Lapis)
	cardBackBorder(b, Turquoise)
	setInlays(b.view(50, middle-2, 0.78), wingsInlays(), true)
	for _, side := range []float64{-1, 1} {
		setInlays(b.view(50, middle+side*(middle-26), 0.24), amulets["star"].inlays(), true)
	}
}
