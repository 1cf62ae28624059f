package tileboard

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// seats is the players around the table.
type seats struct {
	*shown
	all  []*player
	tray *tray
}

// player is a player's place: their portrait, the backs of their hand, and their pile.
type player struct {
	rules.Player
	count, inHand int
	open          []flaming.Tile // the hand, when hands are open
	active        bool
	mood          sprites.Mood
	moodLeft      float64 // seconds until they are calm again
	pop           float64 // runs from 1 to 0 after the count changes
	pile, hand    geom.Vec
	presence      Presence
	wins          int // in the series
}

func newSeats(s *shown) *seats {
	ss := &seats{shown: s}
	for _, p := range s.view.Players {
		ss.all = append(ss.all, &player{Player: p})
	}
	return ss
}

func (s *player) colour() paint.Colour { return award.ColourOf(s.Player) }

func (ss *seats) update() {
	for i, s := range ss.all {
		s.Player, s.count, s.inHand = ss.view.Players[i], ss.view.Count(rules.Seat(i)), len(ss.view.Hand(rules.Seat(i)))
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

// react has one seat take an event to heart, and the others take it the opposite way.
func (ss *seats) react(who rules.Seat, own, others sprites.Mood) {
	for i, s := range ss.all {
		s.mood, s.moodLeft = others, 2.2
		if rules.Seat(i) == who {
			s.mood = own
		}
	}
}

func (ss *seats) moodOf(s *player) sprites.Mood {
	switch {
	case s.moodLeft > 0:
		return s.mood
	case s.count == 0 && ss.watching():
		return sprites.Triumphant
	case s.active && ss.phase == seat.Waiting:
		return sprites.Thinking
	default:
		return sprites.Calm
	}
}

func (ss *seats) build(parent *graph.Node) {
	for i, s := range ss.all {
		n := parent.Add(graph.New(ss.plates[i]))
		n.Name = text.T("Seat {number}", text.Number(i+1))
		parts := cutPlate(n.Box(), ss.openHandRow)
		if ss.BigScreen() {
			parts = cutLargePlate(n.Box())
		}
		s.pile, s.hand = n.Pos.Add(parts.pile.Centre()), n.Pos.Add(parts.hand.Centre())
		n.Tick = func(dt float64) bool {
			if ss.apart() {
				if now := ss.services.Presence(rules.Seat(i)); now != s.presence {
					s.presence = now
					ss.host.RedrawOnly(n)
				}
			}
			changing := s.pop > 0 || s.moodLeft > 0 && s.moodLeft <= dt
			s.pop, s.moodLeft = max(0, s.pop-dt*3.5), max(0, s.moodLeft-dt)
			return changing
		}
		n.Paint = func(c *graph.Canvas) { ss.paint(c, rules.Seat(i), n.Box(), parts) }
		if ss.BigScreen() {
			n.Paint = func(c *graph.Canvas) { ss.paintLarge(c, s, n.Box(), parts) }
		}
	}
}

// plateParts is where things go within a seat's plate.
type plateParts struct{ face, name, hand, pile, open geom.Rect }

// narrowPlate is the width below which a name needs the whole top of its plate.
const narrowPlate = 130

func cutPlate(box geom.Rect, openRow float64) (p plateParts) {
	if openRow > 0 { // a puzzle may turn on these tiles, so they are as large as the plate allows
		openRow = max(openRow, min(box.W/flaming.HandSize, box.H*0.42))
	}
	p.open = box.CutBottom(openRow, 0).Inset(5, 1).Moved(geom.V(0, -3))
	box = box.Inset(4, 4)
	if box.W < narrowPlate {
		p.name = box.CutTop(box.H*0.4, 0).Inset(2, 0)
		p.face = box.CutLeft(min(box.H, box.W*0.35), 4)
	} else {
		p.face = box.CutLeft(min(box.H, box.W*0.35), 4)
		p.name = box.CutTop(box.H*0.46, 0)
		p.name.CutRight(5, 0)
	}
	box.CutRight(2, 0)
	p.pile = box.CutRight(min(box.H*1.1, box.W*0.42), 3)
	p.hand = box
	return p
}

// paint leaves an open hand off its plate while it is in the tray. A lone person's always is, so their plate closes the gap.
func (ss *seats) paint(c *graph.Canvas, of rules.Seat, box geom.Rect, parts plateParts) {
	s := *ss.all[of]
	if parts.open.H > 0 && ss.tray.seat == of {
		s.open = nil
		if ss.words().lone(of) {
			s.inHand, parts = 0, cutPlate(box.Inset(0, max(0, box.H-72)/2), 0)
		}
	}
	s.paint(c, box, parts, ss.moodOf(&s))
}

func (s *player) paint(c *graph.Canvas, box geom.Rect, parts plateParts, mood sprites.Mood) {
	c.Frame(sprites.Plate, box, sprites.White)
	style := ui.Strong.Sized(geom.Clamp(min(parts.name.H*0.72, parts.name.W/7), 13, 19)).In(s.colour())
	if s.count == 1 {
		c.Box(box, 9, sprites.Carnelian.Fade(0.55))
		c.Outline(box, 9, 2, ui.Danger)
	}
	if s.active {
		c.Box(box, 9, s.colour().Fade(0.22))
		c.Frame(sprites.Ring, box, s.colour())
		style.Colour = sprites.Ivory
		c.Glyph(sprites.Play, parts.name.CutLeft(9, 2).Centre(), 12, sprites.Ivory) // a shape as well as a colour
	}
	award.PaintFace(c, s.Player, mood, parts.face.Centre(), parts.face.W)
	c.Text(s.Name, parts.name, style)
	switch {
	case s.presence != (Presence{}):
		s.presence.paint(c, parts)
		s.paintPile(c, parts.pile, 0.6)
	case s.count == 1:
		banner := parts.hand.Union(parts.pile)
		banner = banner.Inset(0, max(0, banner.H-26)/2)
		c.Box(banner, banner.H/2, sprites.Gold)
		words, style := text.T("Last tile!"), ui.Strong.Sized(geom.Clamp(banner.H*0.62, graph.Smallest(), 13.5)).In(sprites.Ink).At(graph.Centre)
		if style.Sized(graph.Smallest()).Width(words) > banner.W-6 {
			words = text.Number(s.count)
		}
		c.Text(words, banner.Inset(2, 0), style)
	default:
		if parts.open.H <= 0 {
			s.paintBacks(c, parts.hand)
		}
		s.paintPile(c, parts.pile, 0.6)
	}
	side := min(parts.open.H, parts.open.W/flaming.HandSize-1)
	for i, t := range s.open {
		c.Art(graph.Tile(t), parts.open.At(0, 0.5).Add(geom.V((side+1)*(float64(i)+0.5), 0)), side, sprites.White)
	}
}

// paintBacks fans the hand out, face down.
func (s *player) paintBacks(c *graph.Canvas, box geom.Rect) {
	side := float64(int(min(box.H*0.78, box.W*0.45)))
	step := min(side*0.7, (box.W-side)/(flaming.HandSize-1))
	for i := range s.inHand {
		c.Art(graph.TileBack, box.At(0, 0.5).Add(geom.V(side/2+step*float64(i), 0)), side, sprites.White)
	}
}

// paintPile is as thick as the pile is large, and counts all that the player has left, in figures of a share of its height.
func (s *player) paintPile(c *graph.Canvas, box geom.Rect, figure float64) {
	grow := 3 * tween.Hump(s.pop)
	for depth := min(3, (s.count-s.inHand+4)/5); depth >= 0; depth-- {
		c.Box(box.Inset(1-grow, 2.5-grow).Moved(geom.V(0, float64(depth)*1.6-2)), 5, sprites.Papyrus.Mix(ui.Danger, s.pop).Darker(0.2*float64(depth)))
	}
	c.Text(text.Number(s.count), box.Moved(geom.V(0, -2)), ui.Strong.Sized(max(12, box.H*figure)+grow).In(sprites.Ink).At(graph.Centre))
}
