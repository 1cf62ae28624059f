package play

import (
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/scenes/graph"
	"pyramids/scenes/internal/action"
	"pyramids/scenes/internal/table"
	"pyramids/scenes/pages"
	"pyramids/scenes/ui"
)

// Game is what a screen needs of one of the two games, in any mode.
type Game interface {
	Feed
	// Lay makes the game's table.
	Lay(host table.Host) table.Table
	Rules() pages.Maker
	// Tools and Act are the game's own buttons and keys.
	Tools() []ui.Button
	Act(a action.Action) bool
	// Readings is the game's own part of the status line.
	Readings() []Reading
	// NotAsked says why a lesson does not take a move.
	NotAsked(move match.Move) string
	// ReplayCaption says where a replay has come to.
	ReplayCaption(at, length int) string
	// Timeline, if the game has one, lets a replay be scrubbed.
	Timeline(r geom.Rect, seek func(move int)) *graph.Node
	// Hint, if the game HasHints in a replay, is the search for one. Each call does a little of the work.
	HasHints() bool
	Hint() func() (advice table.Advice, words string, found bool)
	// Update gives the game's own searches their share of the frame.
	Update()
	// Errand is the search for the next move, if the player has left that to the game. It finds nil to hand the choice back.
	Errand() match.Search
	CancelErrand()
}

// Feed hands a table the game as one seat sees it.
type Feed interface {
	Jump(viewer rules.Seat)
	// Animate shows the move with an index as the mover's viewer saw it, and then the position to the next viewer.
	Animate(index int, viewer, next rules.Seat)
}

// Source is a game with views V and events E, from which all that a seat may not see has been removed.
type Source[V, E any] interface {
	Position() (played, undone int)
	View(viewer rules.Seat) V
	Seen(index int, viewer rules.Seat) []E
}

// NewFeed joins a game to its table. It is the only way by which a table learns of the game.
func NewFeed[V, E any](source Source[V, E], to table.Showing[V, E]) Feed {
	return feed[V, E]{source, to}
}

type feed[V, E any] struct {
	source Source[V, E]
	table  table.Showing[V, E]
}

// recentMoves is as many as a table's log has room for.
const recentMoves = 100

func (f feed[V, E]) Jump(viewer rules.Seat) {
	played, _ := f.source.Position()
	f.table.Jump(f.source.View(viewer), func(yield func(E) bool) {
		for index := max(0, played-recentMoves); index < played; index++ {
			for _, e := range f.source.Seen(index, rules.NoSeat) {
				if !yield(e) {
					return
				}
			}
		}
	})
}

func (f feed[V, E]) Animate(index int, viewer, next rules.Seat) {
	f.table.Animate(f.source.Seen(index, viewer), f.source.View(next))
}
