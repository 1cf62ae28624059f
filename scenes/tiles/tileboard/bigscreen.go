package tileboard

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// BigScreen reports whether the table is laid out to be watched from across a room.
func (l *layout) BigScreen() bool { return l.banner.W > 0 }

// Field is where the pyramid stands.
func (l *layout) Field() geom.Rect { return l.field }

// bigScreen has the players down one side, and no tray.
func (a *arranger) bigScreen() {
	a.zoom = geom.Clamp(a.size.Y/480, 1.2, 1.65)
	a.area = a.area.Inset(ui.Gap, ui.Gap)
	side := a.area.CutLeft(geom.Clamp(a.size.X*0.27, 280, 390), ui.Pad)
	a.tools = side.CutBottom(48, ui.Gap)
	height := min((side.H+ui.Gap)/float64(a.players)-ui.Gap, side.W*0.36)
	for range a.players {
		a.plates = append(a.plates, side.CutTop(height, ui.Gap))
	}
	a.banner = a.area.CutTop(a.size.Y*0.125, ui.Gap)
	a.recap = a.area.CutBottom(48, ui.Gap)
	a.codeTag = a.recap.CutRight(190, ui.Pad)
	a.trayArea = a.recap
	// The note is seldom up, so it takes no room from the pyramid.
	a.caption = geom.R(a.area.X, a.area.Y, a.area.W, 100)
}

// ShowCode has the big screen tell latecomers the table's code.
func (b *Board) ShowCode(code string) { b.code = code }

func (b *Board) paintCode(c *graph.Canvas, box geom.Rect) {
	if b.code != "" {
		c.Frame(sprites.Scroll, box, sprites.White)
		c.Text(b.code, box.Inset(ui.Pad, 0), ui.Strong.Sized(30).In(sprites.Lapis).At(graph.Centre))
	}
}

func cutLargePlate(box geom.Rect) (p plateParts) {
	box = box.Inset(ui.Gap, ui.Gap)
	side := min(box.H, box.W*0.27)
	p.face = square(box.CutLeft(side, ui.Gap+2).Centre(), side)
	p.pile = square(box.CutRight(p.face.W*0.9, ui.Gap).Centre(), p.face.W*0.9)
	box = box.Inset(0, (box.H-p.face.H)/2)
	p.name = box.CutTop(box.H*0.58, 0)
	p.hand = box
	return p
}

// paintLarge fills the plate of whoever is to move with their colour.
func (ss *seats) paintLarge(c *graph.Canvas, s *player, box geom.Rect, parts plateParts) {
	ink, lesser := s.colour(), sprites.Gold
	c.Frame(sprites.Plate, box, sprites.White)
	switch {
	case s.active:
		ink, lesser = sprites.Night, sprites.Night
		c.Box(box, 9, s.colour())
		c.Frame(sprites.Ring, box, sprites.Ivory)
		c.Disc(parts.face.Centre(), parts.face.W/2+2, sprites.Night)
		c.Box(parts.pile.Inset(-1, -1), 7, sprites.Night)
	case s.count == 1:
		ink = sprites.Ivory
		c.Box(box, 9, sprites.Carnelian.Fade(0.7))
		c.Outline(box, 9, 3, ui.Danger)
	}
	award.PaintFace(c, s.Player, ss.moodOf(s), parts.face.Centre(), parts.face.W)
	status := s.presence.signFace(c, parts.face)
	if s.count == 1 {
		status = text.T("Last tile!")
	}
	name, line, series := parts.name, parts.hand, ss.inSeries()
	if status == "" && !series {
		name = name.Moved(geom.V(0, line.H/2))
	}
	c.Text(s.Name, name, ui.Strong.Sized(name.H*0.74).In(ink))
	if series {
		wins, style := text.Number(s.wins), ui.Strong.Sized(line.H*0.85).In(lesser)
		c.Glyph(sprites.Crown, line.CutLeft(line.H*0.85, tightGap).Centre(), line.H*0.85, lesser)
		c.Text(wins, line.CutLeft(style.Width(wins)+1, ui.Gap), style)
	}
	if style := ui.Strong.Sized(line.H * 0.6).In(ink); style.Sized(graph.Smallest()).Width(status) <= line.W {
		c.Text(status, line, style)
	}
	s.paintPile(c, parts.pile, 0.76)
}

func (ss *seats) inSeries() bool {
	return slices.ContainsFunc(ss.all, func(s *player) bool { return s.wins > 0 })
}

// followSeries waits for the end of a chain, so that the score does not give the winner away. It reports any change.
func (ss *seats) followSeries() (changed bool) {
	if ss.animating {
		return false
	}
	series := ss.services.Series()
	for i, s := range ss.all {
		wins := 0
		if series != nil {
			wins = max(0, series[i])
		}
		changed, s.wins = changed || wins != s.wins, wins
	}
	return changed
}
