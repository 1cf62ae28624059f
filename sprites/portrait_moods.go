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
	Calm:       {0, 0.08, geom.V(0, 0), geom.V(79, 68), [3]float64{36, 32.4, 35}},
	Thinking:   {-0.1, 0, geom.V(-0.5, 0), geom.Vec{}, [3]float64{35, 29, 34.6}},
	Pleased:    {-0.08, 0.14, geom.V(0, 0), geom.V(79, 67), [3]float64{35.6, 30.4, 34}},
	Dismayed:   {0.18, 0.42, geom.V(-1.5, 1.5), geom.V(77, 74), [3]float64{36.6, 35.6, 31}},
	Triumphant: {-0.24, 0.06, geom.V(1, 0), geom.V(81, 56), [3]float64{34, 31, 35.4}},
}

// moodSign is the mark in the air before the sitter's brow.
func (p portraitPainter) moodSign() {
	switch p.mood {
	case Thinking:
		bubble := Ivory
		if !p.rival {
			bubble = White
		}
		p.inked(paint.Circle(75.6, 47, 1.6), bubble)
		p.inked(paint.Circle(80.6, 41.6, 2.6), bubble)
		p.inked(paint.Circle(81.4, 30.6, 5.6), bubble)
	case Pleased:
		p.sparkle(77, 27, 8.5)
	case Dismayed:
		drop := p.at(80, 32, -0.25, 1)
		drop.inked(paint.From(0, -10).Cubic(2, -5, 5.4, -2, 5.4, 2).Cubic(5.4, 9, -5.4, 9, -5.4, 2).Cubic(-5.4, -2, -2, -5, 0, -10),
			paint.Linear(0, 24, 0, 40, paint.Hex(0xe2f8ff), paint.Hex(0x48b4f4)))
		drop.Stroke(paint.From(-3, 1).Quad(-3.2, 4, -1, 5), 1.2, White)
	case Triumphant:
		p.sparkle(72, 19, 7)
		p.sparkle(25, 56, 5.5)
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
	hand := p.at(67, 69.5+p.chin, -0.12, 1.15)
	hand.inked(paint.Polygon(-3, 3, 4.6, 1, 11, 20, 0, 20), p.skin)
	hand.inked(paint.From(-3.4, 5).Quad(-6, 2, -6.6, -1).Quad(-11, -3, -10, -5.2).Quad(-8.6, -6.2, -3.6, -3.6).Quad(0, -3.6, 1.4, -5.4).
		Line(1.8, -11.4).Quad(3.4, -13.4, 4.8, -11.2).Quad(6.4, -5, 6.4, -1).Quad(6.4, 6.6, -3.4, 5), p.skin.Lighter(0.12))
	hand.Stroke(paint.From(6, -3.4).Line(0.6, -1.8).Move(6.2, -0.6).Line(1, 0.8).Move(5.4, 2.2).Line(1.4, 3.2), 0.45, Ink)
}

func (p portraitPainter) raisedFist() { p.at(81, 47, 0.22, 1.35).fist(0, 0, p.skin) }
