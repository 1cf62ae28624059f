package sprites

import (
	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// moodPoses hold the head, the brow and the hand that carries a prop.
var moodPoses = [...]struct {
	tilt, swing float64
	lean, hand  geom.Vec
	brow        [3]float64 // the heights of its tail, its bend and its head
}{
	Calm:       {0, 0.08, geom.V(0, 0), geom.V(79.5, 65), [3]float64{36, 32.4, 35}},
	Thinking:   {-0.1, 0, geom.V(-0.5, 0), geom.Vec{}, [3]float64{35, 29, 34.6}},
	Pleased:    {-0.08, 0.14, geom.V(0, 0), geom.V(79.5, 65), [3]float64{35.6, 30.4, 34}},
	Dismayed:   {0.2, 0.36, geom.V(-3, 1.5), geom.V(75.5, 71), [3]float64{36.6, 35.6, 31}},
	Triumphant: {-0.24, 0.08, geom.V(0.6, 0), geom.V(82, 57), [3]float64{34, 31, 35.4}},
}

// moodSign is the mark in the air before the sitter's brow.
func (p portraitPainter) moodSign() {
	switch p.mood {
	case Thinking:
		p.inked(paint.Circle(76, 45, 1.3), White)
		p.inked(paint.Circle(79.6, 40, 2.1), White)
		cloud := paint.From(-5, -2.6).Cubic(-5, -7, 0.6, -7.4, 2, -4.2).Cubic(7, -5.6, 9, 0.6, 5, 2.4).Cubic(5, 6.6, -0.6, 7, -2, 4.2).Cubic(-8, 5.6, -9.4, -1.4, -5, -2.6)
		p.inked(cloud.Moved(78, 29), paint.Linear(0, 25, 0, 36, White, paint.Hex(0xc4dcf8)))
	case Pleased:
		p.sparkle(77, 28, 8)
	case Dismayed:
		drop := p.at(79.5, 35, -0.15, 0.95)
		drop.inked(paint.From(0, -10).Cubic(2, -5, 5.4, -2, 5.4, 2).Cubic(5.4, 9, -5.4, 9, -5.4, 2).Cubic(-5.4, -2, -2, -5, 0, -10),
			paint.Linear(0, 24, 0, 40, paint.Hex(0xe2f8ff), paint.Hex(0x48b4f4)))
		drop.Stroke(paint.From(-3, 1).Quad(-3.2, 4, -1, 5), 1.2, White)
	case Triumphant:
		p.sparkle(71, 19, 7)
	}
}

func (p portraitPainter) sparkle(x, y, radius float64) {
	const waist = 0.14
	star := paint.From(0, -1).Quad(waist, -waist, 0.85, 0).Quad(waist, waist, 0, 1).Quad(-waist, waist, -0.85, 0).Quad(-waist, -waist, 0, -1)
	core := White
	if !p.rival {
		core = Gold.Lighter(0.4)
	}
	p.inked(star.Scaled(radius, radius).Moved(x, y), paint.Radial(x, y, radius*0.7, core, Gold))
}

func (p portraitPainter) handAtChin() {
	hand := p.at(65.6, 70.4+p.chin, -0.3, 1.05)
	hand.inked(paint.Polygon(-3, 3, 4.6, 1, 11, 20, 0, 20), p.skin)
	hand.inked(paint.From(-3.4, 5).Quad(-6, 2, -6.6, -1).Quad(-11, -3, -10, -5.2).Quad(-8.6, -6.2, -3.6, -3.6).Quad(0, -3.6, 1.4, -5.4).
		Line(1.8, -11.4).Quad(3.4, -13.4, 4.8, -11.2).Quad(6.4, -5, 6.4, -1).Quad(6.4, 6.6, -3.4, 5), p.skin.Lighter(0.12))
	hand.Stroke(paint.From(6, -3.4).Line(0.6, -1.8).Move(6.2, -0.6).Line(1, 0.8).Move(5.4, 2.2).Line(1.4, 3.2), 0.45, Ink)
}

// raisedFist shows its curled fingers, with the thumb across them.
func (p portraitPainter) raisedFist() {
	hand := p.at(82, 42, 0.1, 1)
	hand.inked(paint.Polygon(-3.2, 3, 3.4, 3, 5.4, 40, -5, 40), p.skin)
	hand.inked(paint.Box(-4, 8.6, 8.4, 3.6), p.dress)
	hand.inked(paint.RoundRect(-5.4, -4, 11, 10.4, 4), p.skin.Lighter(0.08))
	for i, top := range []float64{-6, -6.8, -6.5, -5.4} {
		hand.inked(paint.RoundRect(-5.2+2.8*float64(i), top, 2.4, 6.2, 1.2), p.skin.Lighter(0.14))
	}
	hand.inked(paint.From(-5.4, 3.4).Quad(-7.4, -1.6, -4, -1).Line(0.6, -0.2).Quad(2, 2, -0.4, 2.4).Line(-2.4, 2.4), p.skin.Lighter(0.14))
}
