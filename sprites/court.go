package sprites

import (
	"math"

	"pyramids/rules/solitaire"
	"pyramids/sprites/paint"
)

// courtSurface is what a bust is painted on: a canvas, or a posed view of one.
type courtSurface interface {
	Fill(shape *paint.Path, b paint.Brush)
	Stroke(line *paint.Path, width float64, b paint.Brush)
	Inside(shape *paint.Path, drawing func())
}

// courtPainter draws a bust facing right, in a field 100 units wide and about 105 high.
type courtPainter struct {
	courtSurface
	cloth paint.Colour
}

var (
	courtHair = paint.Hex(0x1b1626)
	courtTeal = Turquoise.Darker(0.18)
)

func courtPortrait(b pieceBlank, rank solitaire.Rank, suit suitLook) {
	p := courtPainter{b.view(6, 42, 0.88), suit.cloth}
	sky := paint.Linear(0, 0, 0, 90, suit.sky, suit.sky.Mix(Papyrus, 0.55), Gold.Lighter(0.35))
	p.Inside(cardPanel(b, 0.6).Moved(-6, -42).Scaled(1/0.88, 1/0.88), func() {
		p.Fill(paint.Box(0, 0, 100, 110), sky)
		p.Fill(paint.Rays(28, 0.45, 38, 80).Moved(50, 44), Ivory.Fade(0.28))
		p.Fill(paint.Circle(50, 44, 37), Gold)
		p.Fill(paint.Circle(50, 44, 35.8), Ivory.Mix(Gold, 0.25))
		switch rank {
		case solitaire.King:
			p.pharaoh()
		case solitaire.Queen:
			p.queen()
		default:
			p.prince()
		}
	})
	cardPanelFrame(b, 1.5, Bronze)
}

func (p courtPainter) inked(shape *paint.Path, fill paint.Brush) {
	p.Stroke(shape, 1.4, Ink)
	p.Fill(shape, fill)
}

// rod is an outlined stroke: a staff, a stem or a band.
func (p courtPainter) rod(line *paint.Path, width float64, fill paint.Brush) {
	p.Stroke(line, width+1.3, Ink)
	p.Stroke(line, width, fill)
}

// courtTorso is seen from the front, as Egyptian painters drew it.
func courtTorso(breadth float64) *paint.Path {
	return paint.From(-7, 72).Cubic(-14, 78, 5-breadth, 76, -breadth, 85).Quad(-breadth-4, 93, -breadth-4, 110).
		Line(breadth+4, 110).Quad(breadth+4, 93, breadth, 85).Cubic(breadth-5, 76, 14, 78, 7, 72).Close().Moved(49, 0)
}

// shoulders wear a broad collar of beads, its rows given from the neck outwards.
func (p courtPainter) shoulders(breadth float64, robe paint.Colour, rows ...paint.Colour) {
	const x, y, first, step = 49, 68, 12, 4.4
	torso := courtTorso(breadth)
	p.inked(torso, robe)
	p.Inside(torso, func() {
		p.Fill(paint.Rays(56, 0.22, 16, 64).Moved(x, y-8), Ink.Fade(0.2))
		edge := first + step*float64(len(rows))
		drops := new(paint.Path)
		for i := -9; i <= 9; i++ {
			drops.Add(paint.Polygon(-2, edge, 2, edge, 1.6, edge+2.6, 0, edge+4.6, -1.6, edge+2.6).Turned(float64(i) * 4.6 / edge))
		}
		p.Fill(drops.Scaled(1.03, 1.03).Moved(x, y), Ink)
		p.Fill(drops.Moved(x, y), Gold)
		halfDisc := func(radius float64) *paint.Path { return new(paint.Path).Arc(x, y, radius, 0, math.Pi) }
		p.Fill(halfDisc(edge+0.6), Ink)
		p.Fill(halfDisc(edge), Gold)
		for i, colour := range rows {
			outer := first + step*float64(i+1) - 1.1
			p.Fill(halfDisc(outer).Arc(x, y, outer-step+1.1, math.Pi, 0), colour)
		}
		p.Fill(paint.Rays(44, 0.14, first, edge).Moved(x, y), Ink.Fade(0.4))
	})
}

// head is the profile and neck that all three share, with the kohl-lined eye seen from the front.
func (p courtPainter) head(skin, lips, eyelid paint.Colour) {
	profile := paint.From(42, 28).Line(63, 28).Cubic(65, 32, 66, 36, 66.2, 39.5).Cubic(67.3, 42.5, 70, 46, 71, 48.3).
		Cubic(71.5, 50, 69.3, 50.7, 67.3, 51).Quad(67.3, 52.5, 68.7, 53.9).Quad(68.4, 55, 67.2, 55.4).
		Quad(68.5, 56.3, 67.8, 57.4).Quad(66, 58.4, 66.1, 59.8).Cubic(66.8, 63, 65, 64.8, 62.2, 64.7).
		Quad(58.5, 64.2, 56, 64.5).Quad(55, 70, 57.5, 76).Cubic(54, 81, 44, 81, 40.5, 76).Cubic(44, 69, 45, 60, 41, 50).Close()
	p.inked(profile, paint.Linear(42, 0, 68, 0, skin.Darker(0.14), skin, skin.Lighter(0.12)))
	p.Fill(paint.From(56, 64.5).Quad(49, 62, 46.5, 53).Quad(46.5, 66, 55.6, 69.5), Ink.Fade(0.22))
	p.Fill(paint.Circle(58.5, 51, 6), paint.Radial(58.5, 51, 6, lips.Fade(0.25), lips.Fade(0)))
	p.Fill(paint.From(63.6, 55.3).Quad(66, 54, 67.8, 53).Line(68.7, 53.9).Line(67.4, 55.4).Line(68, 57).Quad(66, 58, 63.6, 55.3), lips)
	p.Stroke(paint.From(63.4, 55.1).Quad(65, 55.7, 67.2, 55.4).Move(67.6, 49.4).Quad(65.4, 49.9, 65.7, 48), 0.55, Ink)

	p.Fill(paint.From(51.5, 40.5).Quad(58, 34.2, 64, 40.4).Close(), eyelid)
	p.Fill(paint.From(49.5, 40.8).Line(53.5, 40.6).Quad(59.5, 36, 64.4, 42).Quad(59, 45, 53.8, 42.3).Line(49.5, 42.1), courtHair)
	p.Fill(paint.From(55, 41.4).Quad(59.3, 38.3, 63, 41.8).Quad(59, 43.5, 55, 41.4), Ivory)
	p.Fill(paint.Circle(59.9, 41, 1.8), courtHair)
	p.Fill(paint.From(50, 37.6).Quad(58.5, 32.6, 64.4, 36.9).Quad(58.5, 34.8, 50, 38.7), courtHair)
}

func (p courtPainter) ear(skin paint.Colour) {
	p.inked(paint.From(48, 42.5).Cubic(46, 38.5, 42, 40.5, 43, 45).Quad(44, 48, 45.6, 50).Quad(48, 51.4, 48.3, 48).Close(), skin)
	p.Stroke(paint.From(46.6, 43.4).Quad(44, 42, 45, 45.4).Quad(46.6, 45.8, 46.5, 47.6), 0.5, Ink.Fade(0.6))
}

// cobra rears from a royal brow.
func (p courtPainter) cobra(x, y float64) {
	p.inked(paint.From(-2, 0).Quad(2, 0, 0.8, -3.5).Cubic(-1.2, -7, -0.6, -11.6, 3, -11.6).Quad(6, -11.5, 7, -9.8).Line(4, -9).
		Cubic(6, -6, 4.6, -3, 4, -1).Quad(3, 3, -1.2, 2.4).Close().Moved(x, y), pieceGilt(y-12, y+3))
	p.Fill(paint.Ellipse(x+2.7, y-5.6, 1, 2.2), Carnelian)
}

// fist grips whatever stands upright at x.
func (p courtPainter) fist(x, y float64, skin paint.Colour) {
	c := func(shape *paint.Path) *paint.Path { return shape.Moved(x, y) }
	p.inked(c(paint.Polygon(-1, 3, 6, 1, 13, 24, 2, 24)), skin)
	p.inked(c(paint.Polygon(-0.3, 8.4, 7.8, 6.2, 9.2, 10.6, 0.4, 13)), Gold)
	p.Stroke(c(paint.From(1, 10.4).Line(7.6, 8.6)), 1.3, p.cloth)
	p.inked(c(paint.From(-4, -4).Quad(1, -6.5, 5, -4).Quad(7.5, 0, 5.6, 4).Quad(1, 6.6, -3.4, 5).Quad(-5.6, 0, -4, -4)), skin.Lighter(0.08))
	p.Stroke(c(paint.From(-4.4, -1.7).Line(1, -1.9).Move(-4.6, 0.6).Line(1, 0.5).Move(-4.2, 2.9).Line(0.8, 2.8)), 0.5, Ink)
}
