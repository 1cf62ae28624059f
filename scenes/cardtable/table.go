// Package cardtable is the solitaire's scene.
package cardtable

import (
	"fmt"

	"pyramids/internal/geom"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes"
	"pyramids/scenes/graph"
	"pyramids/scenes/lessons"
	"pyramids/scenes/pages"
	"pyramids/scenes/ui"
	"pyramids/sprites/fx"
)

// Table shows a game of solitaire and takes the player's moves.
type Table struct {
	scenes.Base
	game  *solitaire.Game
	view  solitaire.View
	moves []solitaire.Move
	layout
	// At most one of these is set.
	lesson *lessons.Run
	replay *pages.Replay

	cards     [solitaire.DeckSize + 1]*card
	furniture *graph.Node
	handles   *graph.Node
	controls  *graph.Node
	effects   *graph.Node
	message   *ui.Note
	particles fx.System

	selected solitaire.Card
	hint     *solitaire.Move
	stuck    bool // no card can ever be cleared again
	counted  bool // the game had its result before this position
	advisor  advisor
	waiting  func() // for the advisor to know all

	// Timers, in seconds; zero is off.
	noteLeft, ending, showing float64
}

// New lays out a game, new or under way.
func New(stage *scenes.Stage, game *solitaire.Game) *Table {
	t := &Table{Base: scenes.NewBase(stage), game: game}
	t.furniture = t.Root.Add(graph.Group())
	pieces := t.Root.Add(graph.Group())
	for c := solitaire.Card(1); c <= solitaire.DeckSize; c++ {
		t.cards[c] = t.newCard(c)
		pieces.Add(t.cards[c].Node)
	}
	t.handles = t.Root.Add(graph.Group())
	t.message = ui.NewNote()
	t.Root.Add(t.message.Node)
	t.controls = t.Root.Add(graph.Group())
	t.Root.Add(ui.Particles(&t.particles))
	t.effects = t.Root.Add(graph.Group())
	return t
}

// NewLesson teaches with a lesson's game.
func NewLesson(stage *scenes.Stage, game *solitaire.Game, run *lessons.Run) *Table {
	t := New(stage, game)
	t.lesson = run
	game.Seek(run.Skip)
	return t
}

// NewReplay steps through a game that is over. It takes the game for its own.
func NewReplay(stage *scenes.Stage, game *solitaire.Game) *Table {
	t := New(stage, game)
	t.handles.Hidden = true
	t.replay = &pages.Replay{
		Moves: len(game.Played()), At: func() int { return len(game.Played()) }, Step: t.redo,
		Seek: func(move int) { game.Seek(move); t.rewound(fmt.Sprintf("Move %d.", move)) },
	}
	game.Restart()
	return t
}

// inEarnest is false in a lesson or a replay, which have no clock, no help and no ending.
func (t *Table) inEarnest() bool { return t.lesson == nil && t.replay == nil }

// Game is the game on the table.
func (t *Table) Game() *solitaire.Game { return t.game }

// Layout deals the cards the first time, and afterwards only moves them.
func (t *Table) Layout(size geom.Vec) {
	if size == t.size {
		return
	}
	first := t.size == geom.Vec{}
	t.layout = arrange(size)
	t.buildFurniture()
	t.buildControls()
	t.message.Fit(t.note)
	if first {
		t.deal()
		t.changed()
		t.Stage.Host.Announce(t.describe())
		t.Focus(t.Root.Find(stockName))
		return
	}
	t.buildHandles()
	t.jumpCards()
}

// Update runs the clock, which stops under a dialog as Update is then not called.
func (t *Table) Update(dt float64) {
	t.Root.Pace = t.Stage.Settings.Speed
	if t.furniture.Hidden { // the celebration is over
		t.clearFan()
	}
	if t.replay != nil {
		t.replay.Update(dt * t.Root.Pace)
	}
	if t.inEarnest() && t.game.Started() && !t.Stage.Away && !t.over() {
		if before := t.game.Seconds; int(before+dt) != int(before) {
			t.Stage.RedrawOnly(t.Root.Find(statusName))
		}
		t.game.Seconds += dt
		if t.Stage.Settings.Outlook && !t.game.Helped {
			t.game.Helped = true
			t.save()
		}
	}
	if expires(&t.noteLeft, dt) {
		t.offer()
	}
	t.think()
	if expires(&t.showing, dt*t.Root.Pace) {
		t.showNext()
	}
	if expires(&t.ending, dt*t.Root.Pace) {
		t.showEnd()
	}
}

// expires counts a timer down, and reports the moment that it runs out.
func expires(seconds *float64, dt float64) bool {
	running := *seconds > 0
	*seconds = max(0, *seconds-dt)
	return running && *seconds == 0
}

// changed follows every change of position, however it came about.
func (t *Table) changed() {
	now, announcing := t.game.Now(), t.ending > 0
	t.view, t.moves, t.selected, t.ending = now.View(0), now.Moves(), solitaire.NoCard, 0
	t.Cancel()
	t.hint, t.waiting = nil, nil
	t.advisor.follow(now)
	wasStuck := t.stuck
	t.stuck = solver.Stuck(now)
	if t.inEarnest() && t.over() && (!wasStuck || announcing) {
		t.ending = 0.9
	}
	t.counted = t.game.Counted
	t.save()
	t.offer()
	t.buildHandles()
	t.sendCards()
}

func (t *Table) save() {
	if t.inEarnest() {
		t.Stage.Store.Save(t.game)
	}
}

func (t *Table) won() bool { return t.game.Now().Status() == solitaire.Won }

func (t *Table) over() bool { return t.stuck || len(t.moves) == 0 }

func (t *Table) say(text string, buttons ...ui.Button) {
	if t.noteLeft = 0; text != t.message.Text() && text != "" {
		t.Stage.Host.Announce(text)
	}
	t.message.Say(text, buttons...)
	t.Stage.Redraw()
}
