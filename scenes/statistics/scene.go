// Package statistics is the scene of each person's records, graphs and recent games.
package statistics

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/daily"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

type tab uint8

const (
	solitaireTab tab = iota
	dailyTab
	tilesTab
	recentTab
)

// Scene shows one person's figures for one game: a panel of records, and beside or below it one of details.
type Scene struct {
	scenes.Base
	stored  []stats.Result
	results []stats.Result // the same, with each person's present name
	summary stats.Summary
	roster  *stats.Roster
	atStake bool // a rated game is unfinished
	person  *stats.Person
	tab     tab

	scroller *graph.Node
	said     string
}

// New opens at the owner's solitaires, unless they have only played the tile game.
func New(stage *scenes.Stage) *Scene {
	s := &Scene{Base: scenes.NewBase(stage)}
	s.load()
	if s.summary.Overall.Played == 0 && s.person.Played+len(s.person.History) > 0 {
		s.tab = tilesTab
	}
	tapped := s.Tapped
	s.Tapped = func(n *graph.Node) {
		tapped(n)
		if stage.Top() == scenes.Scene(s) {
			s.scroller = nil // another tab starts from its top
			s.refresh()
		}
	}
	return s
}

func (s *Scene) load() {
	s.stored, s.roster = s.Stage.Store.Results(), s.Stage.Store.Roster()
	s.results, s.summary = s.roster.Results, local.Summary(s.Stage.Store, s.stored)
	s.person = s.roster.Owner()
	s.atStake = slices.ContainsFunc(s.Stage.Store.Games(), func(save store.Save) bool { return save.Record.Rated })
}

func (s *Scene) ownerShown() bool { return s.person == s.roster.Owner() }

func (s *Scene) refresh() { s.Layout(s.Stage.Size()) }

const (
	widest       = 1120.0
	detailsWidth = 456.0 // narrow enough for a table's names to have lines of their own
	twoColumns   = 760.0
	panelPad     = 20.0
	bleed        = 8.0 // room for the scroll bar
)

// Layout builds the scene for a size.
func (s *Scene) Layout(size geom.Vec) {
	margin := 24.0
	if min(size.X, size.Y) < 500 {
		margin = bleed
	}
	width := min(size.X-2*margin, widest)
	if width < twoColumns {
		width = min(width, detailsWidth)
	}
	area := geom.R((size.X-width)/2, margin, width, size.Y-margin)
	s.Root.Clear()
	area.CutTop(s.addHeader(area), ui.Gap/2)
	words := s.addPanels(area)
	s.Root.Add(scenes.CloseButton(s.Stage.Pop).Node(geom.R(area.Right()-headerPad-ui.Touch, margin+headerPad+(faceSize-ui.Touch)/2, ui.Touch, ui.Touch)))
	if s.Focused() == nil {
		s.Focus(s.Root.Find(text.Labelled(text.T("Show"), s.tabs()[0].Label)))
	}
	if said := text.T("{title} — {contents}", text.T("Statistics"), text.Join(ui.Sentence(pages.NameOf(s.person)), words)); said != s.said {
		s.said = said
		s.Stage.Announce(said)
	}
	s.Stage.Redraw()
}

// panels fills each panel of the tab. Another kind of record is one more of these.
func (s *Scene) panels() []func(*ui.Form) {
	return map[tab][]func(*ui.Form){
		solitaireTab: {s.solitaireRecords, s.dynastyBests, s.variants},
		dailyTab:     {func(f *ui.Form) { daily.Figures(s.Stage, f) }},
		tilesTab:     {s.tileRecords, s.climbBests, s.opponents},
		recentTab:    {s.recent},
	}[s.tab]
}

// addPanels gives their words. Where there is room, the first stands at the left and the others in a column beside it.
func (s *Scene) addPanels(area geom.Rect) string {
	empty := func(fill func(*ui.Form)) bool {
		trial := ui.NewForm(area.W)
		fill(trial)
		return trial.Height == 0
	}
	old, panels := s.scroller, slices.DeleteFunc(s.panels(), empty)
	s.scroller = s.Root.Add(ui.Scroller(area.Inset(-bleed, 0)))
	column := geom.R(bleed, ui.Gap/2, area.W, 0)
	first := column
	if area.W >= twoColumns && len(panels) > 1 {
		column = first.CutRight(min(detailsWidth, area.W*0.46), ui.Gap)
	} else if area.W >= twoColumns {
		first = first.Inset((area.W-twoColumns+120)/2, 0)
	}
	words, bottom := s.addPanel(first, panels[0])
	if column.X == first.X {
		column.Y = bottom
	}
	for _, fill := range panels[1:] {
		more, below := s.addPanel(column, fill)
		words, column.Y = append(words, more...), below
	}
	s.scroller.Scroll.SetHeight(max(bottom, column.Y))
	if old != nil {
		s.scroller.Scroll.To(old.Scroll.Offset())
	}
	return text.Join(words...)
}

// addPanel hangs a panel from the top of a rectangle, and says where the next one starts.
func (s *Scene) addPanel(r geom.Rect, fill func(*ui.Form)) (words []string, bottom float64) {
	f := ui.NewForm(r.W - 2*panelPad)
	fill(f)
	r.H, f.Pos = f.Height-ui.Gap+2*panelPad, geom.V(r.X+panelPad, r.Y+panelPad)
	s.scroller.Scroll.Content.Add(ui.Plate(r, sprites.Panel))
	s.scroller.Scroll.Content.Add(f.Node)
	return f.Words, r.Bottom() + ui.Gap
}

// Update has nothing to do: the scene changes only when it is tapped.
func (*Scene) Update(float64) {}

// Key closes the scene on Escape, and reads it out again on request.
func (s *Scene) Key(k input.Key) bool {
	switch k.Action() {
	case action.Back:
		s.Stage.Pop()
	case action.ReadTable:
		s.Stage.Announce(s.said)
	default:
		return false
	}
	return true
}
