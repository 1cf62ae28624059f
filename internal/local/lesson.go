package local

import (
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/rules/flaming"
)

// Lesson is a record that has been rewound. The moves waiting to be redone are what it asks for, and what its teacher plays.
type Lesson struct {
	*Seat
	unsaved
	freeEnd bool
}

// Teach starts a lesson after so many of a game's moves. Its last step also takes the same tile wherever the same kinds
// of thing happen, and at a free end, anywhere at all.
func Teach(game match.Game, skip int, freeEnd bool) *Lesson {
	game.Seek(skip)
	l := &Lesson{freeEnd: freeEnd}
	l.Seat = newSeat(game, l)
	return l
}

// Asked is the move that the lesson asks for now. There is none once it is over.
func (l *Lesson) Asked() match.Move { return l.game.MoveAt(l.Played()) }

// Accepts reports whether a move does what the lesson asks.
func (l *Lesson) Accepts(move match.Move) bool {
	_, left := l.game.Position()
	return left > 0 && move == l.Asked() || left == 1 && l.alike(l.Asked(), move)
}

func (l *Lesson) accepts(move match.Move) bool { return l.Accepts(move) }

func (l *Lesson) reply() match.Move { return l.Asked() }

func (l *Lesson) ended() (seat.Phase, bool) {
	_, left := l.game.Position()
	return seat.Over, left == 0
}

func (l *Lesson) alike(asked, move match.Move) bool {
	view := l.referee.View(l.referee.Actor()).Tiles
	if view == nil || asked.(flaming.Move).Tile != move.(flaming.Move).Tile {
		return false
	}
	wanted, _ := view.Preview(asked.(flaming.Move))
	caused, _ := view.Preview(move.(flaming.Move))
	return l.freeEnd || slices.EqualFunc(wanted, caused, func(a, b flaming.Event) bool { return a.Kind == b.Kind })
}
