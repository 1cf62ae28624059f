package tileboard

import (
	"fmt"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/graph"
	"pyramids/scenes/tween"
	"pyramids/scenes/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// seats is the players around the table.
type seats struct {
	*shown
	all []*seat
}

func newSeats(s *shown) *seats {
	ss := &seats{shown: s}
	for _, p := range s.view.Players {
		ss.all = append(ss.all, &seat{Player: p})
	}
	return ss
}

func (ss *seats) build(parent *graph.Node) {
	for i := range ss.all {
		parent.Add(ss.plate(i))
	}
}

func colourOf(p rules.Player) paint.Colour { return ui.PlayerColours[p.Colour].Colour }

func (s *seat) colour() paint.Colour { return colourOf(s.Player) }

// seat is a player's plate.
type seat struct {
	rules.Player
	count  int
	open   []flaming.Tile // the hand, when hands are open
	active bool
	pop    float64 // runs from 1 to 0 after the count changes
	pile   geom.Vec
}

// LevelGlyph tells a person from a computer.
func LevelGlyph(level rules.Level) sprites.Glyph {
	if level == rules.Human {
		return sprites.Person
	}
	return sprites.Computer
}

func (ss *seats) update() {
	for i, s := range ss.all {
		s.Player, s.count = ss.view.Players[i], ss.view.Count(rules.Seat(i))
		if ss.view.OpenHands != nil {
			s.open = slices.Clone(ss.view.OpenHands[i])
		}
	}
	ss.activate(ss.view.Actor())
}

func (ss *seats) activate(actor rules.Seat) {
	for i, s := range ss.all {
		s.active = rules.Seat(i) == actor
	}
}

func (ss *seats) plate(i int) *graph.Node {
	s, rows := ss.all[i], (len(ss.all)+ss.plateColumns-1)/ss.plateColumns
	n := graph.New(ss.plates.Cell(i, ss.plateColumns, rows, tightGap))
	n.Name = text.T("Seat {number}", text.Number(i+1))
	head := n.Box()
	head.H -= ss.openHandRow
	head = head.Inset(5, 4)
	counter := head.CutRight(head.H*1.15, 3)
	s.pile = n.Pos.Add(counter.Centre())
	n.Tick = func(dt float64) bool {
		popping := s.pop > 0
		s.pop = max(0, s.pop-dt*3.5)
		return popping
	}
	n.Paint = func(c *graph.Canvas) {
		s.paint(c, n.Box(), head, counter)
		side := min(ss.openHandRow-3, (n.Size.X-10)/flaming.HandSize-1)
		for j, t := range s.open {
			c.Art(graph.Tile(t), n.Box().At(0, 1).Add(geom.V(6+(side+1)*(float64(j)+0.5), -ss.openHandRow/2-2)), side, sprites.White)
		}
	}
	return n
}

func (s *seat) paint(c *graph.Canvas, box, head, counter geom.Rect) {
	c.Frame(sprites.Plate, box, sprites.White)
	style := ui.Strong.In(s.colour())
	if s.active {
		c.Box(box, 9, s.colour().Fade(0.25))
		c.Frame(sprites.Ring, box, s.colour())
		style = ui.Strong
	}
	if box.W > 170 {
		at := head.CutLeft(head.H, 6).Centre()
		c.Disc(at, head.H*0.42, s.colour())
		c.Glyph(LevelGlyph(s.Level), at, head.H*0.56, sprites.Night)
	} else {
		head.CutLeft(3, 0)
		style.Size = 15
	}
	if s.active { // a shape as well as a colour
		c.Glyph(sprites.Play, head.CutLeft(11, 3).Centre(), 14, sprites.Ivory)
	}
	c.Text(s.Name, head, style)

	grow := 3 * tween.Hump(s.pop)
	for depth := min(2, s.count/6); depth >= 0; depth-- { // a pile as thick as it is large
		c.Box(counter.Inset(1-grow, 2-grow).Moved(geom.V(0, float64(depth)*2-1)), 5, sprites.Papyrus.Mix(ui.Danger, s.pop).Darker(0.25*float64(depth)))
	}
	c.Text(fmt.Sprint(s.count), counter.Moved(geom.V(0, -1)), ui.Strong.Sized(counter.H*0.62+grow).In(sprites.Ink).At(graph.Centre))
}
