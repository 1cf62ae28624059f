package statistics

import (
	"pyramids/internal/geom"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/cabinet"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/tiles"
	"pyramids/sprites"
)

const headerPad, faceSize = 14.0, 52.0

// tabs has the solitaires and the dailies for the owner alone, as their results carry no name.
func (s *Scene) tabs() []ui.Option[tab] {
	tabs := []ui.Option[tab]{{Label: text.T("Flaming"), Value: tilesTab}, {Label: text.T("Recent"), Value: recentTab}}
	if !s.ownerShown() {
		return tabs
	}
	return append([]ui.Option[tab]{{Label: text.T("Solitaire"), Value: solitaireTab}, {Label: text.T("Daily"), Value: dailyTab}}, tabs...)
}

// addHeader adds the person and the tabs at the top of an area, and gives their height. It leaves room for Close.
func (s *Scene) addHeader(area geom.Rect) float64 {
	inner := area.Inset(headerPad, headerPad)
	row := inner.CutTop(faceSize, ui.Gap)
	row.CutRight(ui.Touch, ui.Gap)
	honours := s.honoursButton(&row)
	if area.W >= twoColumns {
		inner = row.CutRight(row.W*0.6, ui.Pad).Inset(0, (faceSize-ui.Touch)/2)
	}
	tabs := ui.NewForm(inner.W)
	ui.Tabs(tabs, text.T("Show"), &s.tab, s.tabs()...)
	tabs.Pos = inner.At(0, 0)
	area.H = max(row.Bottom(), inner.Y+tabs.Height-ui.Gap) + headerPad - area.Y
	s.Root.Add(ui.Plate(area, sprites.Panel)).ID = scenes.KeepInViewID
	s.Root.Add(s.personNode(row))
	s.Root.Add(tabs.Node)
	s.Root.Add(honours)
	return area.H
}

// personNode is whose statistics these are. It is a button if there is anyone else.
func (s *Scene) personNode(r geom.Rect) *graph.Node {
	n, size := graph.New(r), 22.0
	if r.W < 260 { // as on a phone
		size = 18
	}
	if len(s.roster.People) > 1 {
		n.Name, n.Tap = text.T("Whose statistics?"), s.choosePerson
		n.Value = func() string { return pages.NameOf(s.person) }
	}
	n.Paint = func(c *graph.Canvas) {
		box := n.Box()
		if n.Tap != nil {
			box = ui.PaintButton(c, n, sprites.Well).Inset(4, 2)
			c.Glyph(sprites.Next, box.CutRight(22, 0).Centre(), 18, sprites.Gold)
		}
		award.PaintFace(c, s.person.Player(), sprites.Pleased, box.CutLeft(faceSize-6, ui.Gap).Centre(), faceSize-6)
		box = box.Inset(0, (box.H-46)/2)
		c.Text(text.T("Statistics"), box.CutTop(15, 0), ui.Tiny)
		c.Text(pages.NameOf(s.person), box, ui.Strong.Sized(size).In(sprites.Gold))
	}
	return n
}

func (s *Scene) choosePerson() {
	page := scenes.NewDialog(s.Stage, text.T("Whose statistics?"), func(f *ui.Form) {
		for _, p := range s.roster.People {
			card := pages.Who{Player: p.Player(), Name: pages.NameOf(p), About: text.Facts(text.T("Flaming Pyramids"), wonOf(p.Score)), Record: tiles.RatingOf(p)}
			card.AddTo(f, p == s.person, func() {
				s.show(p)
				s.Stage.Pop()
			})
		}
	})
	page.First = pages.ChosenID
	s.Stage.Push(page)
}

func (s *Scene) show(p *stats.Person) {
	s.person, s.scroller = p, nil
	if !s.ownerShown() && s.tab != recentTab {
		s.tab = tilesTab
	}
}

// honoursButton cuts its place from the right of a row. Its label is beside the amulet where the row is long, and otherwise beneath.
func (s *Scene) honoursButton(row *geom.Rect) *graph.Node {
	label, beside := text.T("Honours"), row.W >= 900
	small := ui.Tiny.In(sprites.Ivory).At(graph.Centre).Least()
	width := max(ui.Touch, small.Width(label)+ui.Gap)
	if beside {
		width = faceSize + ui.Strong.Width(label) + ui.Pad
	}
	n := graph.New(row.CutRight(width, ui.Gap/2))
	n.Name, n.Tap = label, func() { s.Stage.Push(cabinet.New(s.Stage, s.person.Name())) }
	n.Paint = func(c *graph.Canvas) {
		box := ui.PaintButton(c, n, sprites.Well).Inset(0, 4)
		if beside {
			c.Text(label, box.CutRight(box.W-faceSize, 0), ui.Strong)
		} else {
			c.Text(label, box.CutBottom(13, 0), small)
		}
		award.PaintAmulet(c, "scarab", true, box.Centre(), box.H-2)
	}
	return n
}
