// Package menu is the first screen, and the pages that set up a game.
package menu

import (
	"cmp"

	"pyramids/internal/geom"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/graph"
	"pyramids/scenes/input"
	"pyramids/scenes/pages"
	"pyramids/scenes/statistics"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// Menu is the scene at the bottom of the stack.
type Menu struct {
	scenes.Base
	size       geom.Vec
	unfinished []store.Save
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
	m.size = size
	m.Root.Clear()
	stacked, short := size.X < size.Y, size.Y < 500
	gap := ui.Pad
	if short || size.X < 500 {
		gap = ui.Gap
	}
	area := geom.Around(size.Mul(0.5), geom.V(min(size.X-2*ui.Gap, 880), min(size.Y-2*ui.Gap, 800)))
	if !stacked && !short {
		area = area.Inset(ui.Pad, area.H*0.04)
	}
	tools := area.CutBottom(50, gap)
	columns, rows, posterHeight := 2, 1, min(area.H*0.68, 400)
	if stacked {
		columns, rows, posterHeight = 1, 2, min(area.H*0.76, 520)
	}
	posters := area.CutBottom(posterHeight, gap/2)
	m.Root.Add(ui.Painted(area, func(c *graph.Canvas, box geom.Rect) {
		c.Art(graph.Title, geom.Vec{}, float64(int(min(box.W, box.H/sprites.TitleAspect, 680))), sprites.White)
	}))
	cards, tiles := m.solitairePoster(), m.flamingPoster()
	cramped := cards.cramped(posters.Cell(0, columns, rows, gap)) || tiles.cramped(posters.Cell(1, columns, rows, gap))
	for i, p := range []poster{cards, tiles} {
		m.Root.Add(p.node(posters.Cell(i, columns, rows, gap), cramped)) // so that the two match
	}
	buttons := m.tools()
	m.Root.Add(ui.Buttons(tools, len(buttons), gap/2, buttons...))
	if quit := m.Stage.Host.Quitter(); quit != nil {
		m.Root.Add(ui.Button{Name: text.T("Quit"), Glyph: sprites.Power, Do: quit}.Node(geom.R(size.X-ui.Gap-ui.Touch, ui.Gap, ui.Touch, ui.Touch)))
	}
	if m.Focused() == nil {
		m.Focus(cmp.Or(m.Root.WithID(continueID(rules.Solitaire)), m.Root.WithID(playSolitaireID)))
		m.Stage.Host.Announce(text.T("Pyramids. Choose Pyramid Solitaire or Flaming Pyramids. The arrow keys move, and Enter chooses."))
	}
}

func (m *Menu) tools() []ui.Button {
	return []ui.Button{
		{Label: text.T("Tutorial"), Glyph: sprites.School, Do: m.showLessons},
		{Label: text.T("Statistics"), Glyph: sprites.Chart, Do: pages.Opens(m.Stage, statistics.New)},
		{Label: text.T("Open"), Name: text.T("Open a game"), Glyph: sprites.Paste, Do: m.showOpen},
		{Label: text.T("Settings"), Glyph: sprites.Gear, Do: pages.Opens(m.Stage, pages.Settings)},
		{Label: text.T("Controls"), Glyph: sprites.Keyboard, Do: pages.Opens(m.Stage, pages.Controls)},
		pages.MuteButton(m.Stage),
	}
}

// Update has nothing to do.
func (m *Menu) Update(float64) {}

// Key leaves every key to the focus.
func (m *Menu) Key(input.Key) bool { return false }
