// Package menu is the first screen, and the pages that set up a game.
package menu

import (
	"cmp"

	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/statistics"
	"pyramids/sprites"
)

// Menu is the scene at the bottom of the stack.
type Menu struct {
	scenes.Base
	size       geom.Vec
	unfinished []store.Save
	today      journey.Day
	visitor    visitor
	ownDeck    *ownDeck // the last page for entering a deck
}

// New makes the menu, which is also what opens pasted and dropped games.
func New(stage *scenes.Stage) *Menu {
	m := &Menu{Base: scenes.NewBase(stage)}
	stage.Receive = m.Receive
	return m
}

// Layout builds the menu for a size.
func (m *Menu) Layout(size geom.Vec) {
	if !m.Arrived() || size == m.size { // it is not merely being resized
		m.unfinished = m.Stage.Store.Games()
	}
	m.size, m.today = size, journey.DayOf(m.Stage.Host.Now())
	m.Root.Clear()
	l, quit := arrange(size), m.Stage.Host.Quitter()
	if quit != nil && size.X < 500 { // or the button would clip the title's wing
		l.title = l.title.Inset(ui.Pad, 0)
	}
	m.Root.Add(ui.Painted(l.title, func(c *graph.Canvas, box geom.Rect) {
		c.Art(graph.Title, geom.Vec{}, float64(int(min(box.W, box.H/sprites.TitleAspect, 680))), sprites.White)
	}))
	cards, tiles := m.solitairePoster(), m.flamingPoster()
	cramped := cards.cramped(l.posters[0]) || tiles.cramped(l.posters[1])
	plain := cards.longTitled(l.posters[0]) || tiles.longTitled(l.posters[1])
	for i, p := range []poster{cards, tiles} {
		m.Root.Add(p.node(l.posters[i], cramped, plain)) // so that the two match
	}
	for i, b := range []banner{m.journeyBanner(), m.dailyBanner()} {
		m.Root.Add(b.node(l.banners[i]))
	}
	buttons := m.tools()
	m.Root.Add(ui.Buttons(l.tools, len(buttons), l.gap/2, buttons...))
	if quit != nil {
		m.Root.Add(ui.Button{Name: text.T("Quit"), Glyph: sprites.Power, Do: func() { pages.Quit(m.Stage, quit) }}.Node(geom.R(size.X-ui.Gap-ui.Touch, ui.Gap, ui.Touch, ui.Touch)))
	}
	if m.Focused() == nil {
		m.Focus(cmp.Or(m.Root.WithID(continueID(rules.Solitaire)), m.Root.WithID(playSolitaireID)))
		m.Stage.Host.Announce(text.T("Pyramids. Choose Pyramid Solitaire, Flaming Pyramids, the journey or the dailies. The arrow keys move, and Enter chooses."))
	}
}

func (m *Menu) tools() []ui.Button {
	return []ui.Button{
		{Label: text.T("Tutorial"), Glyph: sprites.School, Do: m.showLessons},
		{Label: text.T("Statistics"), Glyph: sprites.Chart, Do: pages.Opens(m.Stage, statistics.New)},
		{Label: text.T("Open"), Name: text.T("Open a game"), Glyph: sprites.Paste, Do: m.showOpen},
		{Label: text.T("Settings"), Glyph: sprites.Gear, Do: pages.Opens(m.Stage, pages.Settings)},
		pages.MuteButton(m.Stage),
	}
}

// Update turns the calendar's leaf at midnight.
func (m *Menu) Update(float64) {
	if journey.DayOf(m.Stage.Host.Now()) != m.today {
		m.Layout(m.size)
		m.Stage.Redraw()
	}
}

// Key leaves every key to the focus.
func (m *Menu) Key(input.Key) bool { return false }
