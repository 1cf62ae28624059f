// Package tileboard is the table of Flaming Pyramids. It shows views, animates events and turns gestures into moves.
package tileboard

import (
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play/table"
)

// Board is a tile game's table. The game is always ahead of the picture: a move is made at once,
// and its events are then played in order.
type Board struct {
	*shown
	backing  *graph.Node
	site     *site
	tray     *tray
	seats    *seats
	log      *log
	choices  *choices
	director *director
	signs    *signs
	rushed   bool
	code     string
	// anticipated is the move that is being shown ahead of its answer, or the zero move.
	anticipated flaming.Move
	earlier     []flaming.Event // the log from before that move
	language    text.Language   // of its labels
}

// shown is what the board's parts share.
type shown struct {
	host     table.Host
	services Services
	view     match.TileView // as of the last time that the picture caught up
	layout
	phase     seat.Phase // as it was last offered
	animating bool
	chosen    flaming.Tile // from the hand
	advice    table.Advice
	goal      rules.Goal // of a puzzle
}

func (s *shown) choosingFall() bool { return s.phase.CanMove() && s.view.IsFalling() }

func (s *shown) placing() bool { return s.phase.CanMove() && !s.choosingFall() || s.studying() }

// watching reports whether nothing is happening, and nothing is asked.
func (s *shown) watching() bool {
	return !s.phase.CanMove() && s.phase != seat.HandOver && !s.onlyWatching()
}

// worded is a view with its players' names as they are shown.
func worded(view match.View) match.TileView {
	tiles := *view.Tiles
	tiles.Players = text.Players(tiles.Players)
	return tiles
}

func (s *shown) words() narrator { return s.view.Players }

// advised is the move that is being pointed at, or the zero move.
func (s *shown) advised() flaming.Move {
	move, _ := s.advice.Move.(flaming.Move)
	return move
}

// New makes the board for a game's players.
func New(host table.Host, view match.View, services Services) *Board {
	s, root := &shown{host: host, view: worded(view), services: services}, host.Root
	b := &Board{shown: s, backing: root.Add(graph.Group()), log: &log{shown: s}, seats: newSeats(s)}
	b.site = newSite(s, root)
	b.signs = newSigns(s, b.site)
	b.tray = &tray{shown: s, seats: b.seats, seat: view.Seat(), layer: graph.Group()}
	b.seats.tray = b.tray
	root.Add(b.signs.node)
	root.Add(graph.Group()).Paint = b.site.paintMarks
	b.choices = &choices{shown: s, site: b.site, tray: b.tray, log: b.log, layer: root.Add(graph.Group()), cover: graph.Group()}
	b.site.previews.Paint = b.choices.paintPreview
	b.director = &director{shown: s, site: b.site, tray: b.tray, seats: b.seats, log: b.log, signs: b.signs, flights: graph.Group(), handHidden: b.choices.build}
	for _, layer := range []*graph.Node{host.Chrome, b.tray.layer, b.director.flights, b.choices.cover} {
		root.Add(layer)
	}
	return b
}

// Layout fits the board to a size, even in the middle of a chain.
func (b *Board) Layout(size geom.Vec, wants table.Wants) table.Places {
	if size != b.size || b.leftHanded != b.host.Settings.LeftHanded || b.language != text.Current() {
		b.language = text.Current()
		b.layout = arrange(size, len(b.view.Players), b.view.OpenHands != nil, b.audience(), wants)
		if b.host.Settings.LeftHanded {
			b.mirror()
		}
		b.site.camera.area, b.site.camera.largest = b.field, largestTile*b.zoom
		b.buildBacking(wants)
		b.site.frame()
		b.site.camera.arrive()
		b.tray.arrange()
	}
	b.choices.build() // the aids may have been switched in the settings
	places := table.Places{Note: b.caption, Tools: b.tools}
	if b.toolsInTwoRows() {
		places.ToolRows = table.TwoRows
	} else if b.BigScreen() {
		places.ToolRows = table.Quiet
	}
	return places
}

// buildBacking makes what lies under the tiles.
func (b *Board) buildBacking(wants table.Wants) {
	b.backing.Clear()
	field := b.backing.Add(graph.New(b.field))
	field.ID, field.Tap, field.Quiet = "field", b.choices.tapField, true
	if b.BigScreen() {
		b.backing.Add(b.seats.buildBanner())
		b.backing.Add(ui.Painted(b.codeTag, b.paintCode))
	} else {
		b.backing.Add(graph.Group()).Paint = b.tray.paint
	}
	if b.audience() == onePlayer {
		b.backing.Add(b.beacon())
	}
	if wants.Aside != nil {
		b.backing.Add(wants.Aside(b.aside))
	}
	b.backing.Add(b.log.build(b.services.OpenLog))
	b.seats.build(b.backing)
	b.backing.Add(graph.Group()).Paint = b.paintGoalPlate
}

// Jump shows a position at once.
func (b *Board) Jump(view match.View, moves []match.Events) {
	var recent []flaming.Event
	for _, events := range moves {
		recent = append(recent, events.Tiles...)
	}
	b.tray.covered = false
	b.breakOff(worded(view))
	b.log.rewrite(recent)
	b.signs.recount(recent)
}

// Animate plays a move's events in order.
func (b *Board) Animate(events match.Events, after match.View) {
	b.play(b.unanticipated(events.Tiles), worded(after))
}

func (b *Board) play(events []flaming.Event, after match.TileView) {
	b.phase, b.animating, b.chosen = seat.Watching, true, flaming.NoTile
	b.choices.impatient = false
	b.director.begin(events, after)
	b.choices.build()
}

// breakOff drops whatever is being shown, for a view.
func (b *Board) breakOff(view match.TileView) {
	b.director.timeline, b.director.queued, b.site.effects = tween.Timeline{}, 0, effects{}
	tile := b.anticipated.Tile
	landed := b.site.standing[tile]
	b.anticipated = flaming.Move{}
	b.catchUp(view)
	if landed != nil {
		b.tray.springBack(tile, graph.FaceUp(landed.node.Pos, landed.node.Size.X))
	}
}

// catchUp makes the picture equal to a view.
func (b *Board) catchUp(view match.TileView) {
	b.host.Interrupt()
	b.view, b.phase, b.animating = view, seat.Watching, false
	b.chosen, b.choices.hurried = flaming.NoTile, false
	b.director.passed = 0
	b.director.flights.Clear()
	b.site.standAll()
	b.site.frame()
	b.seats.update()
	b.tray.update()
}

// Update moves the animation on. A dialog over a local game holds a chain.
func (b *Board) Update(seconds float64) {
	switch {
	case b.director.timeline.Busy():
		b.director.timeline.Advance(seconds * b.host.Root.Pace)
		b.host.Redraw()
	case b.animating && b.anticipated == flaming.Move{}:
		b.catchUp(b.director.after)
	}
	b.choices.updatePreview()
}

// Busy reports whether a chain is still being shown.
func (b *Board) Busy() bool { return b.animating }

// Pace is high once the player has hurried a chain, and rises with the turns that wait to be shown.
func (b *Board) Pace() float64 {
	const hurriedPace, avalanchePace = 7, 2.6
	switch {
	case b.choices.hurried:
		return hurriedPace
	case b.rushed:
		return avalanchePace
	default:
		return max(1, 0.5+0.5*float64(b.Backlog()))
	}
}

// Rush runs one fall into the next, as an avalanche.
func (b *Board) Rush(rushed bool) { b.rushed = rushed }

// Covered reports whether the mover's hand is turned over, so that nothing may name its tiles.
func (b *Board) Covered() bool { return b.tray.covered }

// Reweigh asks again for the stakes that are on show.
func (b *Board) Reweigh() { b.choices.reweigh() }

// Offer puts up the spots, the arrows or the hand-over.
func (b *Board) Offer(phase seat.Phase) {
	b.phase = phase
	if phase != seat.Waiting || b.waitingApart() {
		b.signs.callout = ""
	}
	b.choices.build()
	b.choices.focus()
}

// Advise lights a tile and its spot, or an arrow, and starts the keyboard there.
func (b *Board) Advise(advice table.Advice) {
	b.advice = advice
	if advice.Move != nil && !b.host.Carrying() {
		b.chosen = flaming.NoTile
		b.choices.weighSpots()
		b.choices.focus()
	}
}

// Act handles the board's own shortcuts.
func (b *Board) Act(a action.Action) bool { return b.choices.act(a) }

// Prompt asks for the move that is due.
func (b *Board) Prompt() string { return b.words().prompt(b.phase, &b.view.View) }

// Describe is the whole table as text, with no more of the hands than is showing.
func (b *Board) Describe() string {
	return text.Join(b.words().describe(b.view, b.tray.hand()), b.log.latest())
}

// Foretell says what a legal move would cause.
func (b *Board) Foretell(m flaming.Move) string {
	events, _ := b.view.Preview(m)
	return b.words().foretell(events)
}
