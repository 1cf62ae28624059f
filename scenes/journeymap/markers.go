package journeymap

import (
	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/games"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/tiles"
	"pyramids/sprites"
	"pyramids/sprites/paint"
)

// lockedTint is how the pieces of a stretch look until it is open.
var lockedTint = paint.Hex(0x77709c)

// page is a stretch's markers, and the group that holds those of each bank.
func (m *riverMap) page(stretch int) (page *graph.Node, banks []*graph.Node) {
	page = graph.Group()
	page.Pos.X = m.layout.left(stretch)
	for range midstream + 1 {
		banks = append(banks, page.Add(graph.Group()))
	}
	for _, s := range m.stops[stretch-1] {
		banks[s.bank].Add(m.marker(s))
	}
	return page, banks
}

func (m *riverMap) marker(s stop) *graph.Node {
	n := graph.New(m.layout.place(s))
	n.ID, n.Name, n.Previews = graph.ID(s.id), s.name(), true
	n.Value = func() string { return m.state(s) }
	n.Tap = func() { m.start(s) }
	n.Paint = func(c *graph.Canvas) {
		if s.bank == midstream {
			m.paintMatch(c, n, s)
		} else {
			m.paintLevel(c, n, s)
		}
		ui.PaintFocus(c, n)
	}
	return n
}

func (m *riverMap) start(s stop) {
	m.chosen = s
	switch {
	case m.locked(s):
		m.Stage.Toast(m.howToOpen(s.stretch))
	case s.bank == midstream:
		m.Stage.Push(tiles.Match(m.Stage, s.stretch))
	default:
		m.Stage.Push(games.Level(m.Stage, s.level()))
	}
}

// lift is how far a marker rises to meet the pointer.
func lift(n *graph.Node) geom.Vec {
	if n.Hovered && !n.Pressed {
		return geom.V(0, -4)
	}
	return geom.Vec{}
}

func (m *riverMap) paintLevel(c *graph.Canvas, n *graph.Node, s stop) {
	width := m.layout.piece
	height := width
	if s.bank == cardBank {
		height *= cardHeight
	}
	body := geom.Around(geom.V(0, -width*starsHeight/2), geom.V(width, height))
	stars := geom.R(-width*0.55, body.Bottom()+width*0.03, width*1.1, width*(starsHeight-0.02))
	body = body.Moved(lift(n))
	tint := sprites.White
	if m.locked(s) {
		tint = lockedTint
	}
	c.Haze(body.Moved(geom.V(3, 4)), 6, 5, sprites.Night.Fade(0.6))
	if m.highlighted(n, s) {
		c.Light(body.Centre(), width*3.2, sprites.Gold.Fade(0.55))
		c.Haze(body.Inset(-4, -4), 9, 6, sprites.Gold.Lighter(0.4))
		c.Box(body.Inset(-2.5, -2.5), width*0.11+2.5, sprites.White)
		c.Art(pointerArt, body.At(0.5, 0).Sub(geom.V(0, width*0.2)), width*0.44, sprites.White)
	}
	c.Art(pieceArt(s, m.solved(s)), body.Centre(), width, tint)
	if m.locked(s) {
		paintBadge(c, body.At(0.5, 1).Add(geom.V(0, width*0.1)), width*0.22, sprites.Lock, lockedTint.Lighter(0.45))
		return
	}
	c.Box(stars, stars.H/2, sprites.Night.Fade(0.72))
	for i := range journey.MostStars {
		award.PaintStar(c, stars.Centre().Add(geom.V(float64(i-1)*width*0.335, 0)), width*0.35, i < m.stars(s))
	}
	if m.begun[s.id] {
		paintBadge(c, body.At(0.96, 0.03), width*0.19, sprites.Pause, sprites.Turquoise)
	}
}

// highlighted reports whether a stop is the one that the caption tells of.
func (m *riverMap) highlighted(n *graph.Node, s stop) bool {
	return s == m.subject() && !m.locked(s) && !n.Focused
}

func (m *riverMap) paintMatch(c *graph.Canvas, n *graph.Node, s stop) {
	width, at := m.layout.face, lift(n)
	mood := sprites.Calm
	if m.solved(s) {
		mood = sprites.Dismayed
	} else if n.Hovered || n.Focused {
		mood = sprites.Pleased
	}
	if m.highlighted(n, s) {
		c.Light(at, width*2.6, sprites.Gold.Fade(0.7))
		c.Disc(at, width/2+5.5, sprites.White)
	}
	c.Disc(at, width/2+3.5, sprites.Ink)
	c.Disc(at, width/2+2.5, sprites.Gold)
	award.PaintFace(c, rules.Player{Level: journey.Rival(s.stretch), Colour: s.stretch - 1}, mood, at, width)
	corner, radius := at.Add(geom.V(width*0.38, -width*0.38)), m.layout.piece*0.22
	ribbon := sprites.Gold
	switch {
	case m.locked(s):
		ribbon = lockedTint.Lighter(0.3)
		c.Disc(at, width/2+3, sprites.Night.Fade(0.5))
		paintBadge(c, corner, radius, sprites.Lock, lockedTint.Lighter(0.45))
	case m.begun[s.id]:
		paintBadge(c, corner, radius, sprites.Pause, sprites.Turquoise)
	}
	if m.layout.roomy {
		ui.Badge(c, geom.V(0, width/2+14), 21, text.Rival(journey.Rival(s.stretch)), ribbon)
	}
	if m.solved(s) {
		paintBadge(c, at.Add(geom.V(width*0.36, width*0.36)), radius*1.15, sprites.Crown, sprites.Gold)
	}
}

func paintBadge(c *graph.Canvas, at geom.Vec, radius float64, glyph sprites.Glyph, colour paint.Colour) {
	c.Disc(at, radius+1.5, sprites.Night)
	c.Disc(at, radius, colour)
	c.Glyph(glyph, at, radius*1.35, sprites.Night)
}

// paintNotice says what opens a stretch.
func (m *riverMap) paintNotice(c *graph.Canvas, box geom.Rect, stretch int) {
	const glyph = 22
	words, style := m.howToOpen(stretch), ui.Strong.In(sprites.Ink)
	paintPlate(c, box)
	c.Box(box.Inset(3, 3), 9, sprites.Papyrus)
	box = box.Inset(max(ui.Pad, (box.W-style.Width(words)-glyph-ui.Gap)/2-1), 0)
	c.Glyph(sprites.Lock, box.CutLeft(glyph, ui.Gap).Centre(), glyph, sprites.Ink)
	c.Text(words, box, style)
}
