package standings

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
)

// pane is one of the two lists. Where there is no room for both, they take turns.
type pane uint8

const (
	gamesPane pane = iota
	ladderPane
)

const (
	lineHeight = 40.0 // of one entrant, in a list that scrolls
	// mostSideBySide is the most entrants whose games and standings a big screen can show at once, legibly.
	mostSideBySide = 12
)

// bigScreen reports whether this is a watcher's stage that a room may be reading.
func (s *screen) bigScreen() bool { return !s.seated() && table.Roomy(s.Stage.Size()) }

// paging reports whether the panes take turns by themselves.
func (s *screen) paging() bool { return s.bigScreen() && len(s.players) > mostSideBySide }

func (s *screen) arrange(size geom.Vec) {
	whole := geom.R(0, 0, size.X, size.Y)
	s.Root.Add(ui.Veil(size, 0.35))
	area := s.Stage.UnderSign(whole.Inset(ui.Gap, ui.Gap))
	switch {
	case s.bigScreen():
		s.arrangeBig(area.Inset(ui.Pad, 0))
	case size.X >= 640 && size.Y >= 480:
		s.arrangeRoomy(area.Inset(max(ui.Pad, (area.W-1040)/2), ui.Gap))
	case size.X > size.Y:
		s.arrangeSideways(area)
	default:
		s.arrangeUpright(area)
	}
}

func (s *screen) arrangeUpright(area geom.Rect) {
	s.addHeader(area.CutTop(ui.Touch, ui.Gap), 24)
	s.addBanner(area.CutTop(s.bannerHeight(area.W, ui.Strong, 56), ui.Gap), ui.Strong, 56)
	s.addButtons(&area)
	s.addOwnLine(&area)
	s.addTabs(area.CutTop(ui.Touch, ui.Gap))
	s.addScrolling(s.pane, area)
}

func (s *screen) arrangeSideways(area geom.Rect) {
	side := area.CutLeft(area.W*0.48, ui.Gap)
	s.addHeader(side.CutTop(ui.Touch, ui.Gap), 22)
	s.addButtons(&side)
	s.addOwnLine(&side)
	dial := min(72, side.W*0.27)
	s.addBanner(side.CutTop(min(side.H, s.bannerHeight(side.W, ui.Strong, dial)), ui.Gap), ui.Strong, dial)
	if style := ui.Small.In(sprites.Ivory).At(graph.Centre).Shadowed(); style.Height(s.Terms(), side.W) <= side.H {
		s.Root.Add(paragraph(side, s.Terms(), style))
	}
	s.addTabs(area.CutTop(ui.Touch, ui.Gap))
	s.addScrolling(s.pane, area)
}

func (s *screen) arrangeRoomy(area geom.Rect) {
	style, dial := ui.Strong.Sized(min(26, area.H/26)), min(96, area.H/8)
	s.addHeader(area.CutTop(max(ui.Touch, dial*0.6), ui.Gap), dial*0.46)
	s.addBanner(area.CutTop(s.bannerHeight(area.W, style, dial), ui.Gap), style, dial)
	s.addButtons(&area)
	games := area.CutLeft(area.W*0.48, ui.Pad)
	heading := ui.Heading.Shadowed()
	s.Root.Add(ui.Label(games.CutTop(36, 0).Inset(ui.Gap, 0), s.paneName(gamesPane), heading))
	s.Root.Add(ui.Label(area.CutTop(36, 0).Inset(ui.Gap, 0), s.paneName(ladderPane), heading))
	if float64(len(s.players))*(lineHeight+rowGap)+2*bleed > area.H {
		s.addOwnLine(&area)
	}
	s.addScrolling(gamesPane, games)
	s.addScrolling(ladderPane, area)
}

// arrangeBig scrolls nothing, as nobody is at the screen.
func (s *screen) arrangeBig(area geom.Rect) {
	unit := area.H / 16
	head := area.CutTop(unit*2.4, ui.Gap)
	foot := area.CutBottom(ui.Touch+4, ui.Gap)
	s.Root.Add(ui.Label(head.CutLeft(head.W*0.4, ui.Pad), s.title(), ui.Display.Sized(unit*1.4).Shadowed()))
	s.addBanner(head, ui.Strong.Sized(unit*0.95), head.H-2*ui.Gap)
	s.Root.Add(s.menuButton().Node(foot.CutRight(foot.H, ui.Gap)))
	if s.paging() {
		s.addTabs(foot.CutRight(280, ui.Pad).Inset(0, 2))
	}
	if buttons := s.buttons(); len(buttons) > 0 {
		s.Root.Add(ui.Buttons(foot.CutRight(min(220, foot.W/2), ui.Pad), len(buttons), ui.Gap, buttons...))
	}
	s.Root.Add(ui.Label(foot, s.Terms(), ui.Strong.Sized(unit*0.6).Shadowed()))
	switch {
	case s.paging() && s.pane == ladderPane:
		s.spreadLadder(area, (len(s.players)+mostSideBySide-1)/mostSideBySide)
	case s.paging() && s.over():
		s.spreadPodium(area)
	case s.paging():
		s.spreadGames(area)
	case s.over():
		s.spreadPodium(area.CutLeft(area.W*0.58, 2*ui.Pad))
		s.spreadLadder(area, 1)
	default:
		s.spreadGames(area.CutLeft(area.W*0.42, 2*ui.Pad))
		s.spreadLadder(area, 1)
	}
}

func (s *screen) addHeader(row geom.Rect, size float64) {
	s.Root.Add(s.menuButton().Node(row.CutRight(ui.Touch, ui.Gap).Inset(0, (row.H-ui.Touch)/2)))
	s.Root.Add(ui.Label(row.Inset(4, 0), s.title(), ui.Display.Sized(size).Shadowed()))
}

const bannerPad = 12.0

func (s *screen) bannerWords() string { return text.Join(s.status(), s.company.KeenWords()) }

func (s *screen) bannerHeight(width float64, style graph.Style, dial float64) float64 {
	if s.counting() {
		width -= dial + bannerPad
	}
	return max(dial, style.Height(s.bannerWords(), width-2*bannerPad)) + 2*ui.Gap
}

// addBanner says what the player is waiting for, beside the countdown.
func (s *screen) addBanner(r geom.Rect, style graph.Style, dial float64) {
	banner := s.Root.Add(graph.Group())
	banner.Z = 1 // over the fireworks
	banner.Add(ui.Plate(r, sprites.Scroll))
	r = r.Inset(bannerPad, ui.Gap)
	if s.counting() {
		banner.Add(ui.Painted(geom.Around(r.CutRight(dial, bannerPad).Centre(), geom.V(dial, dial)), s.paintCountdown))
	}
	banner.Add(paragraph(r, s.bannerWords(), style.In(sprites.Ink).At(graph.Centre)))
}

// paragraph wraps before it shrinks.
func paragraph(r geom.Rect, words string, style graph.Style) *graph.Node {
	lines, style := style.Within(words, r.Size().Add(geom.V(0, 0.5)))
	return ui.Painted(r, func(c *graph.Canvas, box geom.Rect) { c.Lines(lines, box, style) })
}

func (s *screen) paintCountdown(c *graph.Canvas, box geom.Rect) {
	colour := sprites.Gold
	if s.count <= lastSeconds {
		colour = sprites.Amber
	}
	c.Disc(box.Centre(), box.W/2, colour.Darker(0.25))
	c.Disc(box.Centre(), box.W*0.44, sprites.Night)
	c.Light(box.Centre(), box.W, colour.Fade(0.3))
	c.Text(text.Number(s.count), box.Inset(box.W*0.1, 0), ui.Strong.Sized(box.H*0.6).In(colour).At(graph.Centre))
}

func (s *screen) addButtons(area *geom.Rect) {
	buttons := s.buttons()
	if len(buttons) == 0 {
		return
	}
	bar := area.CutBottom(ui.Touch+4, ui.Gap)
	s.Root.Add(ui.Buttons(bar.Inset(max(0, (bar.W-280*float64(len(buttons)))/2), 0), len(buttons), ui.Gap, buttons...))
}

func (s *screen) paneName(p pane) string {
	switch {
	case p == ladderPane:
		return text.T("Standings")
	case s.over():
		return text.T("Podium")
	}
	return text.T("Games")
}

func (s *screen) addTabs(r geom.Rect) {
	f := ui.NewForm(r.W)
	tab := func(p pane) ui.Option[pane] { return ui.Option[pane]{Label: s.paneName(p), Value: p} }
	ui.Tabs(f, text.T("Tournament"), &s.pane, tab(gamesPane), tab(ladderPane))
	f.Pos = r.At(0, 0)
	s.Root.Add(f.Node)
}

// bleed is the room around a list for the focus's ring.
const bleed = 6.0

// addScrolling keeps a pane's place when it is built again.
func (s *screen) addScrolling(p pane, area geom.Rect) {
	list := ui.NewForm(area.W)
	if p == gamesPane && s.over() {
		s.listPodium(list, min(area.H-bleed, list.Width*0.6))
	}
	if p == gamesPane {
		s.listGames(list)
	} else {
		s.listLadder(list)
	}
	list.Height += bleed / 2
	s.scrollers[p] = s.Root.Add(list.Scrolling(area, geom.V(bleed, bleed/2), s.scrollers[p]))
}

// strip takes the next part of a list.
func strip(list *ui.Form, height, gap float64) geom.Rect {
	r := geom.R(0, list.Height, list.Width, height)
	list.Height += height + gap
	return r
}

// grid is the columns and the height of a line that let so many cards, of so many lines each, be largest in an area.
func grid(area geom.Rect, cards, lines int) (columns int, line float64) {
	const leastAspect, tallest = 5.6, 76 // a line's width in heights, and its height in points
	for try := 1; try <= cards; try++ {
		cell := area.Cell(0, try, (cards+try-1)/try, ui.Gap)
		if height := min((cell.H-2*cardPad)/float64(lines), cell.W/leastAspect, tallest); height > line {
			columns, line = try, height
		}
	}
	return columns, line
}
