package tileboard

import (
	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/graph"
	"pyramids/scenes/ui"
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
		tiles := s.View.Hand(s.View.Seat)
		for i, t := range tiles {
			c.Art(graph.Tile(t), hand.Centre().Add(geom.V((float64(i)-float64(len(tiles)-1)/2)*(handTile+tightGap), 0)), handTile, sprites.White)
		}
	}
	return n
}

// paintMarks shares a cell between two moves that use it.
func (s Sketch) paintMarks(c *graph.Canvas, view *camera) {
	for i, mark := range s.Marks {
		placed := s.landing(mark.Move)
		box := view.box(placed.Cell)
		if other := s.Marks[len(s.Marks)-1-i]; len(s.Marks) == 2 && s.landing(other.Move).Cell == placed.Cell {
			box = square(box.At(0.12+0.76*float64(i), 0.4), view.tile*0.72)
		}
		ui.PaintHalo(c, box, mark.Colour)
		c.Art(graph.Tile(placed.Tile), box.Centre(), box.W, sprites.White)
		paintMark(c, box.At(0.5, 1), geom.Clamp(box.W*0.42, 16, 26), mark.Sign, mark.Colour)
	}
}
