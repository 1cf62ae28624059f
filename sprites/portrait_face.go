package sprites

import "pyramids/sprites/paint"

var (
	portraitMouth  = paint.Hex(0x4a1018)
	portraitTongue = paint.Hex(0xe8605a)
)

// profile runs from the nape over the skull and down the face, and is left open at the neck.
func (p portraitPainter) profile() *paint.Path {
	n, c := p.nose, p.chin
	line := paint.From(42, 55).Cubic(30, 48, 29, 18, 49, 18).Cubic(60, 18, 66, 26, 66.6, 38.5).
		Cubic(67.4+n, 41.5, 70+n, 44.5, 71.2+n, 47.2).Cubic(71.9+n, 49.4, 69.6+n, 50.3, 67.8, 50.5).Quad(67.8, 52, 68.8, 53.4)
	if p.mood == Triumphant {
		line.Quad(66, 56, 67.2, 61).Cubic(67.4+c, 66+c, 63.6, 67.4+c, 60.6, 67+c)
	} else {
		line.Quad(68.6, 54.6, 67.7, 55.2).Quad(68.8, 56.8, 66.9, 59).Cubic(67.8+c, 63+c, 65, 65.6+c, 61.4, 65.4+c)
	}
	return line.Quad(54, 64.6+c, 49.5, 59)
}

func (p portraitPainter) face() {
	profile := p.profile()
	p.inked(profile, paint.Linear(40, 0, 68, 0, p.skin.Darker(0.14), p.skin, p.skin.Lighter(0.12)))
	blush := portraitTongue.Fade(0.25)
	switch p.mood {
	case Pleased, Triumphant:
		blush = portraitTongue.Fade(0.7)
	case Dismayed:
		blush = blush.Fade(0)
		p.Fill(profile, paint.Linear(0, 26, 0, 50, Lapis.Fade(0.3), Lapis.Fade(0)))
	}
	p.Fill(paint.Circle(55, 49.5, 8), paint.Radial(55, 49.5, 6, blush, blush.Fade(0.6), blush.Fade(0)))
	p.Stroke(paint.From(68.2, 48.7).Quad(65.6, 49.4, 66, 47.2), 0.5, Ink)
	if p.old {
		p.Stroke(paint.From(55, 46.6).Quad(58.5, 48, 61.5, 46.6).Move(52.4, 44.4).Line(50.4, 46.2).Move(64, 48.6).Quad(61, 50, 59.6, 52), 0.6, Ink.Fade(0.45))
	}
}

func (p portraitPainter) mouth() {
	var line *paint.Path
	switch p.mood {
	case Calm:
		line = paint.From(60.6, 53.8).Quad(63.4, 56.2, 67.6, 55.2)
	case Thinking:
		line = paint.From(62.4, 55.2).Line(67.6, 55.2)
	case Pleased:
		p.openMouth(paint.From(58.6, 52.2).Quad(63, 54.6, 69.5, 53.6).Line(69.5, 57).Quad(61.4, 59, 58.6, 52.2), 58, 70)
	case Dismayed:
		line = paint.From(60, 58.8).Quad(62.6, 54, 67.6, 55.2)
	case Triumphant:
		p.openMouth(paint.From(56.6, 51.4).Quad(63, 53.6, 69.5, 53).Line(69.5, 61).Cubic(62, 64.6, 57.4, 59, 56.6, 51.4), 55.2, 62)
	}
	if line != nil {
		p.Fill(paint.From(62, 55.3).Quad(65.6, 54, 67.6, 52.6).Line(68.7, 53.7).Line(67.7, 55.2).Line(68, 57.2).Quad(65, 58.8, 62, 55.3), p.lips)
		p.Stroke(line, 1.1, Ink)
	}
}

// openMouth shows teeth down to one height, and a tongue about another.
func (p portraitPainter) openMouth(shape *paint.Path, teeth, tongue float64) {
	p.Inside(p.profile(), func() {
		p.Stroke(shape, 2.6, p.lips)
		p.inked(shape, portraitMouth)
		p.Inside(shape, func() {
			p.Fill(paint.Polygon(55, 50, 71, 50, 71, teeth, 55, teeth-0.4), Ivory)
			p.Fill(paint.Ellipse(62.4, tongue, 5, 3.2), portraitTongue)
		})
	})
}

// eye is seen from the front, and a rival's is lined with kohl.
func (p portraitPainter) eye() {
	if p.mood != Dismayed {
		p.Fill(paint.From(50.5, 41.4).Quad(57.5, 32, 64.4, 41).Quad(58, 38.4, 50.5, 41.4), p.eyeShadow)
	}
	if p.rival {
		p.Fill(paint.Polygon(48.6, 40.6, 54, 40.6, 54.4, 43, 49.4, 42.3), courtHair)
	}
	white := paint.From(53, 42).Cubic(55.6, 36.8, 62, 36.8, 64.2, 42.4).Quad(58.6, 46.4, 53, 42)
	x, y, iris, droop := 60.2, 41.3, 2.7, p.droop
	switch p.mood {
	case Pleased:
		p.Stroke(paint.From(53.4, 42.4).Quad(58.8, 36.4, 63.6, 42.8), 1.7, Ink)
		return
	case Thinking:
		x, y, iris, droop = 60.8, 39.7, 2.4, 0
	case Dismayed:
		white = paint.From(52.8, 43.2).Quad(58, 41, 61.6, 37.8).Quad(64.4, 40, 63.8, 43.8).Quad(58.6, 47.4, 52.8, 43.2)
		x, y, droop = 60, 43, 0
	case Triumphant:
		droop *= 0.7
	}
	p.Stroke(white, 1.1, Ink)
	p.Stroke(white.Moved(0, -0.5), 1.3, Ink)
	p.Fill(white, Ivory)
	p.Inside(white, func() {
		p.Fill(paint.Circle(x, y, iris), courtHair)
		p.Fill(paint.Circle(x+iris*0.35, y-iris*0.35, iris*0.3), White)
		if droop > 0 {
			lid := 38 + 6*droop
			p.inked(paint.Polygon(50, 34, 66, 34, 66, lid+0.6, 50, lid-0.6), p.skin.Darker(0.2))
		}
	})
}

func (p portraitPainter) eyebrow() {
	h := moodPoses[p.mood].brow
	brow := paint.From(51, h[0]).Quad(58, h[1]-1.6, 64.2, h[2]-1.1).Line(64.4, h[2]+1.1).Quad(58, h[1]+1.2, 51, h[0]+0.7).Close()
	p.Fill(brow, p.brow)
}
