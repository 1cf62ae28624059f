package standings

import (
	"fmt"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

const (
	rowGap       = 4.0
	climbSeconds = 0.6
)

var medals = [...]paint.Colour{sprites.Gold, paint.Hex(0xcfd6e4), paint.Hex(0xd9925a)}

func (s *screen) listLadder(list *ui.Form) {
	for _, line := range s.progress().Standings {
		s.climb(list.Add(s.rung(strip(list, lineHeight, rowGap), line)), line)
	}
}

// spreadLadder fills an area with the standings, down each column in turn.
func (s *screen) spreadLadder(area geom.Rect, columns int) {
	const tallest = 84.0
	lines := s.progress().Standings
	rows := (len(lines) + columns - 1) / columns
	area.H = min(area.H, tallest*float64(rows))
	for i, line := range lines {
		n := s.Root.Add(s.rung(area.Cell(i/rows, columns, 1, ui.Pad).Cell(i%rows, 1, rows, rowGap), line))
		if columns == 1 {
			s.climb(n, line)
		}
	}
}

// climb slides a line in from the place that it had before the round.
func (s *screen) climb(n *graph.Node, line protocol.Standing) {
	home, fall := n.Pos.Y, float64(s.climbs[line.Seat])*(n.Size.Y+rowGap)
	n.Tick = func(float64) bool {
		was := n.Pos.Y
		n.Pos.Y = home + fall*(1-tween.Out(tween.Span(s.sinceRound, 0, climbSeconds)))
		return n.Pos.Y != was
	}
}

func (s *screen) ownLine() protocol.Standing {
	lines := s.progress().Standings
	return lines[slices.IndexFunc(lines, func(line protocol.Standing) bool { return line.Seat == s.own })]
}

// addOwnLine keeps the player's line in sight, at the foot of an area.
func (s *screen) addOwnLine(area *geom.Rect) {
	if s.seated() {
		s.Root.Add(s.rung(area.CutBottom(lineHeight, ui.Gap), s.ownLine())).ID = "own line"
	}
}

func (s *screen) rung(r geom.Rect, line protocol.Standing) *graph.Node {
	n := graph.New(r)
	n.ID, n.Name = graph.ID(fmt.Sprint("line ", line.Seat)), s.lineWords(line)
	n.Explain = func() string { return tieBreakWords(line) }
	n.Paint = func(c *graph.Canvas) {
		s.paintRung(c, n.Box(), line)
		ui.PaintFocus(c, n)
	}
	return n
}

func (s *screen) paintRung(c *graph.Canvas, box geom.Rect, line protocol.Standing) {
	unit, style, mood := box.H, nameStyle(box.H), sprites.Calm
	paintSlab(c, box, line.Seat == s.own)
	if line.Points > 0 {
		bar := box.Inset(3, 3)
		bar.W *= min(1, line.Points/float64(s.progress().Length))
		c.Box(bar, 8, sprites.Lapis.Fade(0.75))
	}
	box = box.Inset(unit*0.14, 0)
	badge := box.CutLeft(unit*0.8, unit*0.1)
	switch {
	case !s.ranked():
		c.Disc(badge.Centre(), unit*0.07, ui.Dim)
	case line.Place <= len(medals) && line.Points > 0:
		mood = sprites.Pleased
		c.Disc(badge.Centre(), unit*0.37, medals[line.Place-1])
		c.Text(text.Number(line.Place), badge, style.In(sprites.Ink).At(graph.Centre))
	default:
		c.Text(text.Number(line.Place), badge, style.In(ui.Dim).At(graph.Centre))
	}
	tag := box.CutRight(s.pointsWidth(style), unit*0.1)
	c.Box(tag.Inset(0, unit*0.14), 7, sprites.Indigo)
	c.Text(points(line.Points), tag, style.In(sprites.Gold).At(graph.Centre))
	if line.Left {
		style = style.In(ui.Dim.Fade(0.7))
		c.Glyph(sprites.Power, box.CutRight(unit*0.6, 2).Centre(), unit*0.45, ui.Dim)
	} else if climb := s.climbs[line.Seat]; climb != 0 {
		paintClimb(c, &box, climb, style.Sized(style.Size*0.85))
	}
	s.paintEntrant(c, box.Inset(0, unit*0.03), line.Seat, mood, style)
}

// pointsWidth is that of the longest figure, so that the column is straight.
func (s *screen) pointsWidth(style graph.Style) (width float64) {
	for _, line := range s.progress().Standings {
		width = max(width, style.Width(points(line.Points)))
	}
	return width + style.Size*0.7
}

// paintClimb cuts an arrow and a count from the right of a line.
func paintClimb(c *graph.Canvas, box *geom.Rect, climb int, style graph.Style) {
	colour, rise := ui.Good, style.Size*0.17
	if climb < 0 {
		colour, rise, climb = ui.Danger, -rise, -climb
	}
	count := text.Number(climb)
	c.Text(count, box.CutRight(style.Width(count)+2, 0), style.In(colour))
	at := box.CutRight(style.Size*0.9, 2).Centre()
	for _, side := range []float64{-1, 1} {
		c.Line(at.Add(geom.V(0, -rise)), at.Add(geom.V(side*style.Size*0.28, rise)), style.Size*0.16, colour)
	}
}
