package play

import (
	"pyramids/rules"
	"pyramids/scenes/play/table"
)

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
