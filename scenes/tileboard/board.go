// Package tileboard is the scene of Flaming Pyramids.
package tileboard

import (
	"pyramids/internal/geom"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/graph"
	"pyramids/scenes/lessons"
	"pyramids/scenes/pages"
	"pyramids/scenes/tween"
	"pyramids/scenes/ui"
	"pyramids/sprites/fx"
)

// phase is what the board is waiting for.
type phase uint8

const (
	animating phase = iota
	handingOver
	thinking
	placing
	falling
	finished // or a lesson over, or a replay between steps
)

// Board shows a tile game and takes the players' moves. The game is always
// ahead of the picture: a move is made at once, and its events are then played in order.
type Board struct {
	scenes.Base
	game  *flaming.Game
	seats []*seat
	layout
	camera camera
	tally  flaming.Tally // once the game is over
	// At most one of these is set.
	lesson *lessons.Run
	replay *pages.Replay

	phase    phase
	view     flaming.View // as of the last time that the picture caught up
	timeline tween.Timeline
	// leaverPresent is true from when someone hands their seat to a computer until the next hand-over.
	leaverPresent bool
	hurried       bool
	guard         float64 // seconds for which clicks still only count as hurrying

	furniture, shaken, tileLayer, choices, flights, controls, cover *graph.Node

	standing   map[flaming.Tile]*standing
	hand       hand
	spots      []*graph.Node
	options    map[*graph.Node]option
	previewing *option
	prompt     string
	message    *ui.Note
	log        log
	thought    thought
	hint       *flaming.Move
	spectacle
	particles fx.System
}

// New lays out a game, new or under way.
func New(stage *scenes.Stage, game *flaming.Game) *Board {
	b := &Board{Base: scenes.NewBase(stage), game: game, seats: seatsOf(game), message: ui.NewNote()}
	b.hand = hand{seat: rules.NoSeat, layer: graph.Group()}
	b.Root.Tick = b.tick
	b.furniture = b.Root.Add(graph.Group())
	b.shaken = b.Root.Add(graph.Group())
	b.shaken.Add(graph.Group()).Paint = b.camera.paintGround
	b.tileLayer = b.shaken.Add(graph.Group())
	b.shaken.Add(graph.Group()).Paint = b.paintPreview
	b.shaken.Add(graph.Group()).Paint = b.paintSpectacle
	b.Root.Add(ui.Particles(&b.particles))
	b.choices = b.Root.Add(graph.Group())
	b.Root.Add(b.message.Node)
	b.controls = b.Root.Add(graph.Group())
	b.Root.Add(b.hand.layer)
	b.flights = b.Root.Add(graph.Group())
	b.cover = b.Root.Add(graph.Group())
	return b
}

// NewLesson teaches with a lesson's game.
func NewLesson(stage *scenes.Stage, game *flaming.Game, run *lessons.Run) *Board {
	b := New(stage, game)
	b.lesson = run
	game.Seek(run.Skip)
	return b
}

// Game is the game on the board.
func (b *Board) Game() *flaming.Game { return b.game }

// Layout fits the board to the stage, even in the middle of a chain.
func (b *Board) Layout(size geom.Vec) {
	first := b.size == geom.Vec{}
	if size != b.size {
		b.layout = arrange(size, len(b.seats), b.game.OpenHands, b.captionLines(size))
		b.camera.area = b.field
		b.message.Fit(b.caption)
		b.buildFurniture()
		b.buildControls()
		if first {
			b.save()
			b.jump()
		}
		b.frameBoard()
		b.camera.arrive()
		b.arrangeHand()
	}
	b.buildChoices() // the aids may have been switched in the settings
}

func (b *Board) captionLines(size geom.Vec) int {
	lines := 2
	if size.X < 600 {
		lines++
	}
	if b.lesson != nil {
		lines = lines*2 - 1
	}
	return lines
}

const hurriedPace = 7

// Update moves on once the picture has caught up with the game.
func (b *Board) Update(dt float64) {
	if b.Root.Pace = b.Stage.Settings.Speed; b.hurried {
		b.Root.Pace *= hurriedPace
	}
	if b.phase == animating && !b.timeline.Busy() {
		b.catchUp()
	}
	if b.guard > 0 && !b.waiting() {
		if b.guard -= dt; b.guard <= 0 {
			b.buildChoices()
		}
	}
	if b.game.Now().Winner() == rules.NoSeat && !b.Stage.Away {
		b.game.Seconds += dt
	}
	if b.replay != nil && b.phase == finished {
		b.replay.Update(dt * b.Root.Pace)
	}
	b.think(dt)
	b.updatePreview()
}

func (b *Board) tick(dt float64) bool {
	if b.Stage.Top() != scenes.Scene(b) && b.timeline.Busy() {
		return false // paused
	}
	busy := b.timeline.Busy()
	b.timeline.Advance(dt)
	busy = b.camera.tick(dt) || busy
	return b.tickSpectacle(dt) || busy
}

// jump shows the game's position at once, however far it is from the picture.
func (b *Board) jump() {
	b.timeline, b.spectacle = tween.Timeline{}, spectacle{}
	b.rewriteLog()
	b.catchUp()
}

// catchUp makes the picture equal to the game, and asks for whatever comes next.
func (b *Board) catchUp() {
	b.Cancel()
	b.hurried, b.hand.chosen, b.thought, b.hint = false, flaming.NoTile, thought{}, nil
	b.view = b.game.Now().View(b.game.Now().Actor())
	b.flights.Clear()
	b.standTiles()
	b.updateSeats()
	b.frameBoard()
	b.ask()
}

func (b *Board) frameBoard() {
	cells := b.view.Board().Spots()
	for _, s := range b.standing {
		cells = append(cells, s.Cell)
	}
	b.camera.frame(cells)
}

// say shows a caption and reads it out.
func (b *Board) say(text string, buttons ...ui.Button) {
	b.prompt, b.previewing = text, nil
	b.message.Say(text, buttons...)
	b.Stage.Host.Announce(text)
	b.Stage.Redraw()
}
