package tileboard

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// Sketch is a small, still picture of a position, over the hand of the seat whose view it is.
type Sketch struct {
	View  flaming.View
	Marks []Mark
}

// Mark is a move, shown where it would put its tile, with a colour and a sign.
type Mark struct {
	Move   flaming.Move
	Colour paint.Colour
	Sign   sprites.Glyph
}

func (s Sketch) landing(m flaming.Move) flaming.Placed {
	events, _ := s.View.Preview(m)
	return events[0].Subject
}

// Node draws the sketch as large as fits a rectangle.
func (s Sketch) Node(r geom.Rect) *graph.Node {
	const handTile = 40.0
	n := graph.New(r)
	view := camera{area: n.Box()}
	hand := view.area.CutBottom(handTile, tightGap)
	cells := s.View.Board().Spots()
	for p := range s.View.Board().All {
		cells = append(cells, p.Cell)
	}
	for _, mark := range s.Marks {
		cells = append(cells, s.landing(mark.Move).Cell)
	}
	view.frame(cells)
	view.arrive()
	n.Paint = func(c *graph.Canvas) {
		view.paintGround(c)
		for p := range s.View.Board().All {
			c.Art(graph.Tile(p.Tile), view.box(p.Cell).Centre(), view.tile, sprites.White.Darker(0.12))
		}
		s.paintMarks(c, &view)
		s.paintHand(c, hand)
	}
	return n
}

// paintMarks gives a cell that two moves use to the later one. The hand still shows both.
func (s Sketch) paintMarks(c *graph.Canvas, view *camera) {
	for i, mark := range s.Marks {
		placed := s.landing(mark.Move)
		if !slices.ContainsFunc(s.Marks[i+1:], func(later Mark) bool { return s.landing(later.Move).Cell == placed.Cell }) {
			mark.paint(c, placed.Tile, view.box(placed.Cell))
		}
	}
}

func (s Sketch) paintHand(c *graph.Canvas, row geom.Rect) {
	tiles := s.View.Hand(s.View.Seat)
	for i, t := range tiles {
		box := square(row.Centre().Add(geom.V((float64(i)-float64(len(tiles)-1)/2)*(row.H+ui.Gap), 0)), row.H)
		marks := slices.DeleteFunc(slices.Clone(s.Marks), func(m Mark) bool { return m.Move.Tile != t })
		if len(marks) == 1 {
			marks[0].paint(c, t, box)
		} else {
			c.Art(graph.Tile(t), box.Centre(), box.W, sprites.White)
		}
	}
}

func (m Mark) paint(c *graph.Canvas, t flaming.Tile, box geom.Rect) {
	ui.PaintHalo(c, box, m.Colour)
	c.Art(graph.Tile(t), box.Centre(), box.W, sprites.White)
	paintCornerMark(c, box, m.Sign, m.Colour)
}
