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
	"pyramids/scenes/lobby"
	"pyramids/scenes/pages"
	"pyramids/scenes/statistics"
	"pyramids/sprites"
)

// Menu is the scene at the bottom of the stack.
type Menu struct {
	scenes.Base
	// Friends is all play across devices.
	Friends    *lobby.Friends
	yourTurn   bool // at one of their tables
	size       geom.Vec
	unfinished []store.Save
	today      journey.Day
	visitor    visitor
	ownDeck    *ownDeck // the last page for entering a deck
}

// New makes the menu, which is also what opens pasted and dropped games.
func New(stage *scenes.Stage) *Menu {
	m := &Menu{Base: scenes.NewBase(stage), Friends: lobby.New(stage)}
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
	for i, p := range []poster{cards, tiles} {
		m.Root.Add(p.node(l.posters[i], cramped)) // so that the two match
	}
	for i, b := range []banner{m.journeyBanner(), m.dailyBanner()} {
		m.Root.Add(b.node(l.banners[i]))
	}
	m.addTools(l.tools, l.gap/2)
	if quit != nil {
		m.Root.Add(ui.Button{Name: text.T("Quit"), Glyph: sprites.Power, Do: func() { pages.Quit(m.Stage, quit) }}.Node(geom.R(size.X-ui.Gap-ui.Touch, ui.Gap, ui.Touch, ui.Touch)))
	}
	if m.Focused() == nil {
		m.Focus(cmp.Or(m.Root.WithID(continueID(rules.Solitaire)), m.Root.WithID(playSolitaireID)))
		m.Stage.Host.Announce(text.T("Pyramids. Choose Pyramid Solitaire, Flaming Pyramids, the journey or the dailies. The arrow keys move, and Enter chooses."))
	}
}

// addTools leads with Play with friends, which has its whole name where there is room.
func (m *Menu) addTools(r geom.Rect, gap float64) {
	m.yourTurn = m.Friends.YourTurn()
	friends := ui.Button{Label: text.T("Friends"), Name: text.T("Play with friends"), Glyph: sprites.Globe, Primary: m.yourTurn, Do: m.Friends.Show}
	wide, buttons := r.W > 700, m.tools()
	if m.yourTurn {
		friends.Label = text.T("Your turn")
	} else if wide {
		friends.Label = friends.Name
	}
	if wide {
		m.Root.Add(friends.Node(r.CutLeft(r.W*0.3, gap)))
	} else {
		buttons = append([]ui.Button{friends}, buttons...)
	}
	m.Root.Add(ui.Buttons(r, len(buttons), gap, buttons...))
}

func (m *Menu) tools() []ui.Button {
	return []ui.Button{
		{Label: text.T("Tutorial"), Glyph: sprites.School, Do: m.showLessons},
		{Label: text.T("Statistics"), Glyph: sprites.Chart, Do: func() { m.Stage.Push(statistics.New(m.Stage)) }},
		{Label: text.T("Settings"), Glyph: sprites.Gear, Do: pages.Opens(m.Stage, pages.Settings)},
	}
}

// Update turns the calendar's leaf at midnight, and shows when a friend is waiting.
func (m *Menu) Update(float64) {
	if journey.DayOf(m.Stage.Host.Now()) != m.today || m.yourTurn != m.Friends.YourTurn() {
		m.Layout(m.size)
		m.Stage.Redraw()
	}
}

// Key leaves every key to the focus.
func (m *Menu) Key(input.Key) bool { return false }
