package tileboard

import (
	"fmt"

	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/graph"
	"pyramids/scenes/tween"
	"pyramids/scenes/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// seat is a player's plate.
type seat struct {
	rules.Player
	count  int
	open   []flaming.Tile // the hand, when hands are open
	active bool
	pop    float64 // runs from 1 to 0 after the count changes
	pile   geom.Vec
}

func seatsOf(game *flaming.Game) (seats []*seat) {
	for _, p := range match.Players(game) {
		seats = append(seats, &seat{Player: p})
	}
	return seats
}

func (s *seat) colour() paint.Colour { return ui.PlayerColours[s.Colour].Colour }

func (b *Board) humans() (n int) {
	for _, s := range b.seats {
		if s.Level == rules.Human {
			n++
		}
	}
	return n
}

// LevelGlyph tells a person from a computer.
func LevelGlyph(level rules.Level) sprites.Glyph {
	if level == rules.Human {
		return sprites.Person
	}
	return sprites.Computer
}

func (b *Board) updateSeats() {
	for i, s := range b.seats {
		s.count = b.view.Count(rules.Seat(i))
		if b.game.OpenHands {
			own := b.game.Now().View(rules.Seat(i))
			s.open = own.Hand(own.Seat)
		}
	}
	b.activate(b.view.Actor())
}

func (b *Board) activate(actor rules.Seat) {
	for i, s := range b.seats {
		s.active = rules.Seat(i) == actor
	}
}

func (b *Board) plate(i int) *graph.Node {
	s, rows := b.seats[i], (len(b.seats)+b.plateColumns-1)/b.plateColumns
	n := graph.New(b.plates.Cell(i, b.plateColumns, rows, tightGap))
	n.Name = fmt.Sprint("Seat ", i+1)
	head := n.Box()
	head.H -= b.openHandRow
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
		side := min(b.openHandRow-3, (n.Size.X-10)/flaming.HandSize-1)
		for j, t := range s.open {
			c.Art(graph.Tile(t), n.Box().At(0, 1).Add(geom.V(6+(side+1)*(float64(j)+0.5), -b.openHandRow/2-2)), side, sprites.White)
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
