package cards

import (
	"cmp"
	"math"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/cards/cardtable"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
	"pyramids/sprites/fx"
	"pyramids/sprites/paint"
)

// lane is all that is shown of one racer.
type lane struct {
	player       rules.Player
	left         uint64 // the places that still hold a card
	score, cards int
	status       protocol.RacerStatus
	away, leads  bool
}

// state is why the racer is not moving, if they are not.
func (l lane) state() (words string, sign sprites.Glyph) {
	switch {
	case l.status == protocol.Cleared:
		return text.T("Winner"), sprites.Crown
	case l.status == protocol.Stuck:
		return text.T("racer|Stuck"), sprites.Lock
	case l.status == protocol.Retired:
		return text.T("racer|Stopped"), sprites.Pause
	case l.away:
		return text.T("Away"), sprites.Power
	default:
		return "", sprites.NoGlyph
	}
}

func pointWords(score int) string { return text.N(score, "{n} point", "{n} points") }
func cardWords(left int) string   { return text.N(left, "{n} card left", "{n} cards left") }

func (l lane) describe() string {
	facts := []string{pointWords(l.score), cardWords(l.cards)}
	if state, _ := l.state(); state != "" {
		facts = append(facts, state)
	}
	return text.Stated(l.player.Name, text.Facts(facts...))
}

// track shows each racer's cards as a wall of bricks in their colour, which fly off as the cards are cleared.
type track struct {
	stage     *scenes.Stage
	variant   *solitaire.Layout
	lanes     []lane // by seat
	area      geom.Rect
	covered   func() bool // by the note, which would leave only its edges
	plots     []plot
	flying    []flyingBrick
	particles fx.System
}

// plot is where the parts of a lane go. One with no room has no width.
type plot struct {
	seat                                 rules.Seat
	box, face, name, wall, score, detail geom.Rect
	bricks                               []geom.Rect
	unit                                 float64 // the size of its type
}

type flyingBrick struct {
	box    geom.Rect
	colour paint.Colour
	age    float64
}

const flightSeconds = 0.7

func newTrack(stage *scenes.Stage, root *graph.Node, variant *solitaire.Layout, covered func() bool) *track {
	t := &track{stage: stage, variant: variant, covered: covered}
	n := root.Add(graph.Group())
	n.Paint, n.Tick = t.paint, t.tick
	root.Add(ui.Particles(&t.particles))
	return t
}

// place shares an area among all the racers but one, who may be rules.NoSeat.
func (t *track) place(area geom.Rect, but rules.Seat) {
	var seats []rules.Seat
	for i := range t.lanes {
		if rules.Seat(i) != but {
			seats = append(seats, rules.Seat(i))
		}
	}
	gap := geom.Clamp(min(area.W, area.H)/45, 3, 12)
	columns, size := t.grid(len(seats), area, gap)
	rows := (len(seats) + columns - 1) / columns
	t.area, t.plots, t.flying = area, nil, nil
	for i, seat := range seats {
		row := i / columns
		across := float64(i%columns) - float64(min(columns, len(seats)-row*columns)-1)/2
		down := float64(row) - float64(rows-1)/2
		p := t.divide(geom.Around(area.Centre().Add(geom.V(across*(size.X+gap), down*(size.Y+gap))), size))
		p.seat = seat
		t.plots = append(t.plots, p)
	}
}

// grid is the number of columns that gives the largest bricks, and the size of a lane in it.
func (t *track) grid(count int, area geom.Rect, gap float64) (columns int, size geom.Vec) {
	largest := -1.0
	for rows := 1; rows <= count; rows++ {
		across := (count + rows - 1) / rows
		cell := area.Cell(0, across, rows, gap)
		cell.W, cell.H = min(cell.W, cell.H*2.8), min(cell.H, cell.W*1.1+44)
		if brick := t.divide(cell).bricks[0]; brick.W*brick.H > largest {
			largest, columns, size = brick.W*brick.H, across, cell.Size()
		}
	}
	return columns, size
}

// divide has the words beside the wall in a wide lane, and otherwise over and under it.
func (t *track) divide(box geom.Rect) plot {
	p := plot{box: box, unit: typeSize(min(box.W/7, box.H/8.4))}
	margin := max(3, p.unit*0.25)
	room := box.Inset(margin, margin)
	if box.W > box.H*1.7 && box.W >= 160 {
		p.unit = typeSize(min(box.H/4.8, box.W/11))
		const leastWords = 102
		p.wall = room.CutLeft(min(room.W*0.45, room.W-leastWords), margin).Inset(margin, margin)
		room = room.Inset(0, (room.H-p.unit*3.7)/2)
		p.name, p.score, p.detail = room.CutTop(p.unit*1.25, 0), room.CutTop(p.unit*1.35, 0), room
	} else {
		p.name = room.CutTop(p.unit*1.3, 1)
		if p.unit >= 20 {
			p.face = p.name.CutLeft(p.name.H, margin)
		}
		if box.W >= 104 && box.H >= 120 {
			p.detail = room.CutBottom(max(15, p.unit*0.9), 0)
		}
		p.score = room.CutBottom(p.unit*1.2, margin/2)
		p.wall = room.Inset(margin/2, 0)
	}
	p.bricks = cardtable.Bricks(t.variant, p.wall)
	return p
}

// typeSize bounds a size that follows from a lane's. Larger text makes no lane larger, so it takes more of the lane.
func typeSize(share float64) float64 {
	if graph.Enlarged() {
		share *= graph.Enlargement
	}
	return geom.Clamp(share, 12, 44)
}

// show draws again only if something in view has changed.
func (t *track) show(lanes []lane) {
	for _, p := range t.plots {
		before, after := t.lanes[p.seat], lanes[p.seat]
		if before != after {
			t.stage.Redraw()
		}
		for place, brick := range p.bricks {
			if (before.left&^after.left)>>place&1 != 0 && !t.stage.Settings.ReducedMotion {
				t.flying = append(t.flying, flyingBrick{box: brick, colour: award.ColourOf(after.player)})
				t.particles.Sparks(brick.Centre(), brick.W*1.6, int(min(brick.W/2, 14)), sprites.Gold)
			}
		}
	}
	t.lanes = lanes
}

func (t *track) tick(dt float64) bool {
	moving := len(t.flying) > 0
	for i := range t.flying {
		t.flying[i].age += tween.Paced(dt)
	}
	t.flying = slices.DeleteFunc(t.flying, func(b flyingBrick) bool { return b.age >= flightSeconds })
	return moving
}

func (t *track) paint(c *graph.Canvas) {
	if t.covered() {
		return
	}
	for _, p := range t.plots {
		p.paint(c, t.lanes[p.seat])
	}
	for _, b := range t.flying {
		gone, side := b.age/flightSeconds, math.Sin(b.box.X+b.box.Y)
		way := geom.V(side*gone, -1.8*tween.Out(gone)).Mul(b.box.W)
		n := ui.Painted(b.box.Moved(way), func(c *graph.Canvas, box geom.Rect) { paintBrick(c, box, sprites.Ivory.Mix(b.colour, gone)) })
		n.Angle, n.Alpha, n.Scale = side*gone*3, 1-tween.In(gone), geom.V(1, 1).Mul(1+0.5*tween.Hump(gone))
		c.Draw(n)
	}
}

func (p plot) paint(c *graph.Canvas, l lane) {
	colour, radius := award.ColourOf(l.player), p.unit*0.45
	edge, pen, mood := colour.Fade(0.45), 1.0, sprites.Calm
	if l.leads {
		edge, pen, mood = sprites.Gold, max(2, p.unit*0.13), sprites.Pleased
		c.Haze(p.box, radius, p.unit*0.4, sprites.Gold.Fade(0.55))
	}
	c.Box(p.box, radius, sprites.Night.Mix(colour, 0.07).Fade(0.94))
	c.Outline(p.box, radius, pen, edge)
	words := ui.Strong.Sized(p.unit).At(graph.Centre)
	if p.face.W > 0 {
		award.PaintFace(c, l.player, mood, p.face.Centre(), p.face.W)
		c.Text(l.player.Name, p.name, words.In(colour).At(graph.Left))
	} else {
		c.Text(l.player.Name, p.name, words.In(colour))
	}
	p.paintWall(c, l)
	p.paintScore(c, l, words.Sized(p.unit*1.15))
	if state, _ := l.state(); p.detail.W > 0 {
		c.Text(cmp.Or(state, cardWords(l.cards)), p.detail, words.Sized(max(12, p.unit*0.72)).In(ui.Dim))
	}
}

// paintScore crowns the leader's.
func (p plot) paintScore(c *graph.Canvas, l lane, style graph.Style) {
	score, box := text.Number(l.score), p.score
	if l.leads {
		style.Colour = sprites.Gold
		if spare := box.W - style.Width(score) - box.H; spare >= 0 {
			box = box.Inset(spare/2, 0)
			c.Glyph(sprites.Crown, box.CutLeft(box.H-1, 0).Centre(), box.H*0.8, sprites.Gold)
		}
	}
	c.Text(score, box, style)
}

// paintWall leaves a trace of each brick that has gone, and puts a sign over the wall of a racer who is not moving.
func (p plot) paintWall(c *graph.Canvas, l lane) {
	_, sign := l.state()
	colour := award.ColourOf(l.player)
	for place, brick := range p.bricks {
		switch shade := colour.Darker(0.2 * paint.Hash(place, 3)); {
		case l.left>>place&1 == 0:
			c.Box(brick.Inset(brick.W*0.06, brick.W*0.06), brick.W*0.1, colour.Fade(0.1))
		case sign != sprites.NoGlyph:
			paintBrick(c, brick, shade.Mix(sprites.Night, 0.5))
		default:
			paintBrick(c, brick, shade)
		}
	}
	if sign == sprites.NoGlyph {
		return
	}
	radius := geom.Clamp(min(p.wall.W, p.wall.H)*0.2, 7, 44)
	at := p.wall.At(0.5, 1).Sub(geom.V(0, min(p.wall.H/2, p.bricks[0].H*2.8)))
	if radius < 11 { // it would hide the wall
		at = p.wall.At(1, 0).Add(geom.V(-radius, radius+2))
	}
	c.Disc(at, radius+1.5, colour)
	c.Disc(at, radius, sprites.Night)
	c.Glyph(sign, at, radius*1.3, sprites.Ivory)
}

func paintBrick(c *graph.Canvas, box geom.Rect, colour paint.Colour) {
	joint, radius := max(0.4, box.W*0.035), box.W*0.1
	box = box.Inset(joint, joint)
	if box.W < 12 { // too small for a bevel
		c.Box(box, radius, colour)
		return
	}
	c.Box(box, radius, colour.Darker(0.4))
	box.CutBottom(box.H*0.14, 0)
	c.Box(box, radius, colour.Lighter(0.35))
	box.CutTop(box.H*0.12, 0)
	c.Box(box, radius, colour)
}
