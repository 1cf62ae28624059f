// Package journeymap is the journey's map: six stretches of the river side by side, each of which fills the screen.
package journeymap

import (
	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
)

// riverMap is the scene.
type riverMap struct {
	scenes.Base
	standing
	pager
	layout layout

	stops   [journey.Stretches][]stop
	pages   [journey.Stretches]*graph.Node
	river   *graph.Node // holds the pages, and slides
	picture *panorama
	boat    boat

	entrance  []*graph.Node // what has yet to show, as the map fades in
	chosen    stop          // the last that had the focus
	covered   bool          // another scene has been on top since the standing was read
	sinceLook float64       // seconds since the store was asked for news
}

// New opens the map at the furthest stretch that the player has reached.
func New(stage *scenes.Stage) scenes.Scene {
	m := &riverMap{Base: scenes.NewBase(stage), standing: readStanding(stage.Store)}
	m.Pager = m
	for i := range m.stops {
		m.stops[i] = stopsOf(i + 1)
	}
	m.stretch, m.offset = m.reached, float64(m.reached)
	m.chosen = m.suggestion(m.stretch)
	m.boat.at = max(m.boatPlace()-openingSail, float64(m.reached))
	stage.Announce(text.Join(text.T("The journey up the Nile."), m.describe(m.stretch), m.describeStars()))
	return m
}

// Suspend notes that the standing may change, as a level is about to be played.
func (m *riverMap) Suspend() { m.covered = true }

// Layout builds the map for a size.
func (m *riverMap) Layout(size geom.Vec) {
	if m.covered {
		m.comeBack()
	}
	l := newLayout(size, m.Stage.Density())
	if l != m.layout {
		m.layout, m.picture = l, newPanorama(l)
	}
	m.build()
}

// comeBack goes to where the player has just been, and on from a level that they have just solved.
func (m *riverMap) comeBack() {
	before := m.standing
	m.standing, m.covered = readStanding(m.Stage.Store), false
	played := m.chosen
	for _, stops := range m.stops {
		for _, s := range stops {
			if m.stars(s) != before.stars(s) || m.begun[s.id] && !before.begun[s.id] {
				played = s
			}
		}
	}
	if played.stretch != m.chosen.stretch {
		m.stretch, m.offset = played.stretch, float64(played.stretch)
	}
	if m.solved(played) && !before.solved(played) {
		played = m.after(played)
	}
	if played != m.chosen {
		m.chosen = played
		m.Focus(nil)
	}
}

func (m *riverMap) build() {
	m.Root.Clear()
	m.river = m.Root.Add(graph.Group())
	m.river.Add(m.landscape())
	boat := m.river.Add(m.felucca())
	var showing []*graph.Node
	for i := range m.pages {
		page, banks := m.page(i + 1)
		m.pages[i] = m.river.Add(page)
		if i+1 == m.stretch {
			showing = banks
		}
	}
	route, caption, header := m.Root.Add(m.route()), m.Root.Add(m.caption()), m.Root.Add(m.header())
	m.stagger(append(showing, header, route, caption, boat)...)
	m.slide()
	if m.Focused() == nil {
		m.focusOn(m.chosen)
	}
	m.Stage.Redraw()
}

// stagger brings parts in a frame apart as the map fades in, while it is still faint, so that no one frame bakes them all.
func (m *riverMap) stagger(parts ...*graph.Node) {
	m.entrance = nil
	if !m.Arrived() {
		m.entrance = append([]*graph.Node{graph.Group()}, parts...) // the first frame is for the scenery's draft
	}
	for _, n := range m.entrance {
		n.Alpha = 0
	}
}

func (m *riverMap) focusOn(s stop) {
	m.chosen = s
	m.Focus(m.Root.WithID(graph.ID(s.id)))
}

// lookSeconds is how often the map looks for what another window has done, which is as often as the store does.
const lookSeconds = 2

// Update moves the pages and the boat, and follows other windows.
func (m *riverMap) Update(seconds float64) {
	if len(m.entrance) > 0 {
		m.entrance[0].Alpha = 1
		m.entrance = m.entrance[1:]
		m.Stage.Redraw()
	}
	m.glide(seconds)
	m.sail(seconds)
	if s, ok := m.stopAt(m.Focused()); ok && s != m.chosen {
		m.chosen = s
		m.Stage.Redraw()
	}
	m.sinceLook += seconds
	if m.sinceLook < lookSeconds {
		return
	}
	m.sinceLook = 0
	if m.outdated(m.Stage.Store) {
		m.standing = readStanding(m.Stage.Store)
		m.Stage.Redraw()
	}
}
