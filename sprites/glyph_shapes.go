package sprites

import (
	"math"
	"sync"

	"pyramids/internal/geom"
	"pyramids/sprites/paint"
)

// glyphShape is what the pen follows and what is filled. Either may be nil.
type glyphShape struct{ lines, solid *paint.Path }

// glyphSolid is a filled shape whose corners the pen rounds.
func glyphSolid(p *paint.Path) glyphShape { return glyphShape{p, p} }

// with is the shape with more lines.
func (s glyphShape) with(lines ...*paint.Path) glyphShape {
	return glyphShape{glyphJoin(lines...).Add(s.lines), s.solid}
}

func (s glyphShape) mirrored() glyphShape {
	flip := func(p *paint.Path) *paint.Path {
		if p == nil {
			return nil
		}
		return p.Mirrored(glyphGrid / 2)
	}
	return glyphShape{flip(s.lines), flip(s.solid)}
}

func glyphJoin(paths ...*paint.Path) *paint.Path {
	all := new(paint.Path)
	for _, p := range paths {
		all.Add(p)
	}
	return all
}

func glyphLines(paths ...*paint.Path) glyphShape { return glyphShape{lines: glyphJoin(paths...)} }

// glyphDots is a dot at each x, y pair.
func glyphDots(radius float64, xy ...float64) *paint.Path {
	p := new(paint.Path)
	for i := 0; i < len(xy); i += 2 {
		p.Add(paint.Circle(xy[i], xy[i+1], radius))
	}
	return p
}

func glyphArc(x, y, radius, fromDegrees, toDegrees float64) *paint.Path {
	return new(paint.Path).Arc(x, y, radius, fromDegrees*math.Pi/180, toDegrees*math.Pi/180)
}

func glyphCog() *paint.Path {
	var xy []float64
	for tooth := range 8 {
		for _, v := range []geom.Vec{{X: 7.6, Y: -0.27}, {X: 10.4, Y: -0.15}, {X: 10.4, Y: 0.15}, {X: 7.6, Y: 0.27}} {
			at := geom.Polar(v.X, v.Y+float64(tooth)*math.Pi/4)
			xy = append(xy, 12+at.X, 12+at.Y)
		}
	}
	return paint.Polygon(xy...).Add(glyphArc(12, 12, 3.6, 360, 0))
}

var glyphShapes = sync.OnceValue(func() map[Glyph]glyphShape {
	line, box, polygon, from := paint.Polyline, paint.RoundRect, paint.Polygon, paint.From
	undo := glyphLines(line(9, 4, 4, 9, 9, 14), from(4, 9).Arc(14.5, 14.5, 5.5, -math.Pi/2, math.Pi/2).Line(9, 20))
	first := glyphSolid(polygon(18.5, 5.5, 18.5, 18.5, 9.5, 12)).with(line(5.5, 5, 5.5, 19))
	previous := glyphLines(line(15, 5, 8, 12, 15, 19))
	arrow := glyphSolid(polygon(3, 12, 11.5, 4, 11.5, 9.3, 20.5, 9.3, 20.5, 14.7, 11.5, 14.7, 11.5, 20))
	speaker := glyphSolid(polygon(3, 9.8, 6.5, 9.8, 11, 5.5, 11, 18.5, 6.5, 14.2, 3, 14.2))
	page := from(12, 6.5).Quad(8.5, 3.8, 2.8, 4.8).Line(2.8, 18).Quad(8.5, 17, 12, 19.8)
	return map[Glyph]glyphShape{
		Undo:    undo,
		Redo:    undo.mirrored(),
		Restart: glyphLines(glyphArc(12, 12, 8.3, 15, 318).Line(20.3, 8.7), line(20.5, 3.5, 20.5, 8.8, 15.2, 8.8)),
		Shuffle: glyphLines(from(3, 17).Line(4.5, 17).Cubic(11, 17, 10, 7, 16.5, 7).Line(21, 7), line(17.8, 3.6, 21.2, 7, 17.8, 10.4),
			from(3, 7).Line(4.5, 7).Quad(6.6, 7, 7.9, 8.3), from(13.1, 15.7).Quad(14.4, 17, 16.5, 17).Line(21, 17), line(17.8, 13.6, 21.2, 17, 17.8, 20.4)),
		Hint:       glyphLines(glyphArc(12, 9, 6.3, 140, 400).Quad(15, 15, 15, 17).Line(9, 17).Quad(9, 15, 7.17, 13.05), line(10, 21, 14, 21)),
		Menu:       glyphLines(line(4, 6, 20, 6), line(4, 12, 20, 12), line(4, 18, 20, 18)),
		Close:      glyphLines(line(5.5, 5.5, 18.5, 18.5), line(18.5, 5.5, 5.5, 18.5)),
		Check:      glyphLines(line(4, 12.5, 9.5, 18, 20, 6.5)),
		Plus:       glyphLines(line(12, 5, 12, 19), line(5, 12, 19, 12)),
		Play:       glyphSolid(polygon(7.5, 4.8, 19.5, 12, 7.5, 19.2)),
		Pause:      glyphSolid(box(6.6, 5, 2.4, 14, 0).Add(box(15, 5, 2.4, 14, 0))),
		First:      first,
		Last:       first.mirrored(),
		Previous:   previous,
		Next:       previous.mirrored(),
		ArrowLeft:  arrow,
		ArrowRight: arrow.mirrored(),
		Sound:      speaker.with(glyphArc(12, 12, 4.6, -42, 42), glyphArc(12, 12, 9, -46, 46)),
		Muted:      speaker.with(line(15.8, 9.2, 21.4, 14.8), line(21.4, 9.2, 15.8, 14.8)),
		Gear:       {solid: glyphCog()},
		Book:       glyphLines(page).mirrored().with(page, line(12, 6.5, 12, 19.8)),
		Chart:      {line(3, 20.5, 21, 20.5), glyphJoin(box(4, 11, 4, 6.8, 1), box(10, 3, 4, 14.8, 1), box(16, 7.5, 4, 10.3, 1))},
		Calendar: {glyphJoin(box(3.5, 5, 17, 16, 2.5), line(3.5, 9.8, 20.5, 9.8), line(8, 2.8, 8, 6), line(16, 2.8, 16, 6)),
			glyphDots(1.15, 8, 13.6, 12, 13.6, 16, 13.6, 8, 17.3, 12, 17.3)},
		Share: {line(17.5, 5.5, 6, 12, 17.5, 18.5), glyphDots(3.3, 17.5, 5.5, 6, 12, 17.5, 18.5)},
		Copy:  glyphLines(box(8.5, 8.5, 12.3, 12.3, 2.3), from(4.8, 15.4).Quad(3.2, 15, 3.2, 13).Line(3.2, 5.5).Quad(3.2, 3.2, 5.5, 3.2).Line(13, 3.2).Quad(15, 3.2, 15.4, 4.8)),
		Paste: {glyphJoin(box(5, 4.8, 14, 16.5, 2.3), line(9, 12, 15, 12), line(9, 16.3, 13, 16.3)), box(8, 1.8, 8, 6, 1.8)},
		Save:  glyphLines(line(12, 3.5, 12, 15), line(7.3, 10.5, 12, 15.2, 16.7, 10.5), from(3.8, 15.5).Line(3.8, 18).Quad(3.8, 20.3, 6, 20.3).Line(18, 20.3).Quad(20.2, 20.3, 20.2, 18).Line(20.2, 15.5)),
		Grid:  glyphLines(box(4, 4, 6, 6, 1), box(14, 4, 6, 6, 1), box(4, 14, 6, 6, 1), box(14, 14, 6, 6, 1)),
		Person: glyphSolid(paint.Circle(12, 7.2, 3.4).
			Add(from(5, 20).Cubic(5, 13.2, 19, 13.2, 19, 20).Close())),
		Computer: {glyphJoin(box(4.5, 8, 15, 12, 3), line(12, 8, 12, 4.5), line(1.8, 12.5, 1.8, 15.5), line(22.2, 12.5, 22.2, 15.5)),
			glyphDots(1.7, 9, 13.6, 15, 13.6, 12, 3.6)},
		Crown: glyphSolid(polygon(3.2, 7, 8.2, 11.3, 12, 4.3, 15.8, 11.3, 20.8, 7, 18.6, 16, 5.4, 16)).with(line(5.4, 20, 18.6, 20)),
		Flame: {solid: from(11.5, 1.5).Cubic(13, 6.5, 19.6, 8.5, 19.6, 15).Cubic(19.6, 19.5, 16, 22.3, 12, 22.3).Cubic(8, 22.3, 4.4, 19.5, 4.4, 15).
			Quad(4.4, 11, 7.3, 8).Quad(7.4, 10.2, 8.8, 11).Cubic(8.6, 7, 11.5, 5.5, 11.5, 1.5).
			Move(12, 12.6).Cubic(11, 14.6, 9, 15.5, 9, 17.6).Cubic(9, 21.2, 15, 21.2, 15, 17.6).Cubic(15, 15.5, 13, 14.6, 12, 12.6)},
		Keyboard: {glyphJoin(box(2, 5.3, 20, 13.4, 2.3), line(8.3, 14.6, 15.7, 14.6)),
			glyphDots(1.15, 6.3, 10, 10.1, 10, 13.9, 10, 17.7, 10)},
		Power:      glyphLines(glyphArc(12, 13, 8, -52, 232), line(12, 3, 12, 12)),
		Fullscreen: glyphLines(line(4, 9, 4, 4, 9, 4), line(15, 4, 20, 4, 20, 9), line(20, 15, 20, 20, 15, 20), line(9, 20, 4, 20, 4, 15)),
		School:     glyphLines(polygon(12, 4.3, 22, 9.2, 12, 14, 2, 9.2), from(6, 11.5).Line(6, 16.8).Cubic(9, 20.5, 15, 20.5, 18, 16.8).Line(18, 11.5), line(22, 9.2, 22, 15.5)),
		Cards: {glyphJoin(box(-5.5, -8, 11, 16, 2).Turned(0.16).Moved(15, 12), from(6.8, 5.8).Line(3.6, 6.7).Quad(1.9, 7.2, 2.4, 9).Line(5, 18.3)),
			polygon(0, -3.8, 2.7, 0, 0, 3.8, -2.7, 0).Turned(0.16).Moved(15, 12)},
		Stack: glyphSolid(polygon(12, 3.5, 21, 8, 12, 12.5, 3, 8)).with(line(3, 12.4, 12, 16.9, 21, 12.4), line(3, 16.6, 12, 21.1, 21, 16.6)),
		Ankh: glyphLines(from(12, 12.5).Cubic(6.5, 8, 7.5, 2.6, 12, 2.6).Cubic(16.5, 2.6, 17.5, 8, 12, 12.5),
			polygon(5.5, 12.5, 18.5, 13.5, 18.5, 12.5, 5.5, 13.5), polygon(12, 13, 12.6, 21.5, 11.4, 21.5)),
		Star: glyphSolid(polygon(12, 3.2, 14.6, 9.2, 21, 9.8, 16.2, 14.1, 17.6, 20.4, 12, 17.1, 6.4, 20.4, 7.8, 14.1, 3, 9.8, 9.4, 9.2)),
		Lock: {from(7.8, 11).Arc(12, 7.4, 4.2, math.Pi, 2*math.Pi).Line(16.2, 11),
			box(4.4, 10.2, 15.2, 11.4, 2.4).Add(from(11.1, 18.8).Line(12.9, 18.8).Arc(12, 14.8, 1.8, math.Pi/3, -4*math.Pi/3))},
		Map:   glyphLines(polygon(3, 6.5, 9, 4, 15, 6.5, 21, 4, 21, 17.5, 15, 20, 9, 17.5, 3, 20), line(9, 4, 9, 17.5), line(15, 6.5, 15, 20)),
		Smile: {glyphJoin(paint.Circle(12, 12, 9.3), paint.From(8, 14).Quad(12, 18.5, 16, 14)), paint.Circle(9, 9.6, 1.4).Add(paint.Circle(15, 9.6, 1.4))},
		Moon:  glyphSolid(paint.From(10, 4).Cubic(0, 8, 4, 22, 14, 20).Quad(18, 19, 20, 14.5).Cubic(12, 17, 7.5, 10, 10, 4)),
		Globe: glyphLines(paint.Circle(12, 12, 9.3), paint.Ellipse(12, 12, 4, 9.3), line(2.7, 12, 21.3, 12)),
	}
})
