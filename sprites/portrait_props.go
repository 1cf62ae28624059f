package sprites

import "pyramids/sprites/paint"

// Each prop is drawn upright, with the hand that holds it at the origin.

var portraitWood = paint.Hex(0xdba25a)

func (p portraitPainter) reedBrush() {
	p.rod(paint.From(0, 8).Line(0, -14), 2.6, Gold.Lighter(0.3))
	tuft := paint.From(-1.8, -14).Cubic(-6.4, -19, -1, -23, 1.4, -28).Cubic(2.6, -23, 6, -18.6, 1.8, -14).Close()
	p.inked(tuft, Ivory)
	p.Inside(tuft, func() { p.Fill(paint.Circle(0, -26, 7.4), Carnelian.Lighter(0.1)) })
	p.inked(paint.Box(-2, -14.6, 4, 2.6), Turquoise)
	p.fist(0, 0, p.skin)
}

func (p portraitPainter) mallet() {
	p.rod(paint.From(0, 8).Line(0, -23), 3, portraitWood.Darker(0.2))
	head := paint.From(-7, -21).Quad(0, -23, 8, -21).Line(8, -11).Quad(0, -9, -7, -11).Close()
	p.inked(head, portraitWood)
	p.Inside(head, func() {
		p.Fill(paint.Box(-8, -23, 17, 4), Ivory.Fade(0.4))
		p.Fill(paint.Box(-8, -13, 17, 4), Ink.Fade(0.22))
		p.Fill(paint.Box(-5, -23, 1.6, 15).Add(paint.Box(4.4, -23, 1.6, 15)), Ink.Fade(0.6))
	})
	p.fist(0, 0, p.skin)
}

// plumbLine hangs from a hand held high, and stays plumb whatever the mood.
func (p portraitPainter) plumbLine() {
	p = p.at(0, 0, -moodPoses[p.mood].swing, 1).at(3, -22, 0, 1)
	p.rod(paint.From(-1, 0).Line(-1, 13), 0.9, Ivory)
	bob := paint.From(-1, 12).Quad(4.4, 13.4, 4.2, 16.6).Line(-1, 24.6).Line(-6.2, 16.6).Quad(-6.4, 13.4, -1, 12)
	p.inked(bob, Gold.Lighter(0.25))
	p.Inside(bob, func() { p.Fill(paint.Box(-1, 10, 7, 18).Add(paint.Box(-8, 16, 14, 1.2)), Bronze.Fade(0.6)) })
	p.at(0, 0, -0.85, 1.05).fist(0, 0, p.skin)
}

func (p portraitPainter) measuringRod() {
	p.inked(paint.Box(-2.2, -29, 4.4, 40), Ivory)
	for y := -25.0; y < 0; y += 8 {
		p.Fill(paint.Box(-2.2, y, 4.4, 4), Lapis)
	}
	p.inked(paint.Box(-2.8, -31, 5.6, 2.4), Gold)
	p.fist(0, 0, p.skin)
}

func (p portraitPainter) featherOfOffice() {
	vane := paint.From(0, -9).Cubic(-6, -14, -5, -26, 3, -33).Quad(5.6, -28, 5.6, -23.6).Line(3.4, -21.4).Line(5.6, -21).Quad(5.4, -13, 0, -9)
	p.inked(vane, Ivory)
	p.Inside(vane, func() {
		p.Fill(paint.Polygon(-8, -29, 0.6, -23.6, 9, -29, 9, -35, -8, -35), courtTeal)
		p.Stroke(paint.From(0, -9).Quad(-0.4, -22, 2.4, -30).Move(0, -14).Line(-5, -18).Move(0.2, -19).Line(-5, -23.6).Move(0, -14).Line(5, -17.6), 0.6, Ink.Fade(0.6))
	})
	p.rod(paint.From(0, 8).Line(0, -9), 2.4, Gold)
	p.inked(paint.Circle(0, -9.4, 2.2), Carnelian)
	p.fist(0, 0, p.skin)
}

// capstone rests on an open palm.
func (p portraitPainter) capstone() {
	p = p.at(0.6, 4, -moodPoses[p.mood].swing/2, 1)
	p.inked(paint.From(-7.6, -8).Quad(-7, -4, -1, -2.6).Line(0, 22).Line(8, 22).Line(6, -3).Quad(9.6, -5, 9, -8.4).Close(), p.skin.Lighter(0.08))
	p.inked(paint.Box(-1.2, 0.4, 7.8, 3), Gold)
	sides := paint.Polygon(-7.6, -8.6, 1, -24, 9.6, -8.6)
	p.inked(sides, Gold.Lighter(0.45))
	p.Inside(sides, func() {
		p.Fill(paint.Polygon(1, -24, 12, -8, 3.4, -8), Amber.Mix(Bronze, 0.4))
		p.Stroke(paint.From(-8, -12.4).Line(10, -12.4).Move(-8, -16.2).Line(10, -16.2), 0.6, Ink.Fade(0.5))
	})
	p.inked(paint.From(7.6, -5).Quad(8, -9.6, 2, -9.4).Quad(0, -8, 2, -6.8).Line(4, -6), p.skin.Lighter(0.12))
}
