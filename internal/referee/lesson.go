package referee

import (
	"errors"

	"pyramids/internal/match"
)

// ErrNotAsked refuses a move that the rules allow, but that the lesson did not ask for.
var ErrNotAsked = errors.New("the lesson asks for another move") // English: the screen has its own words for it

// Lesson is a record that has been rewound. The moves waiting to be redone are what it asks for, and what its teacher plays.
type Lesson struct {
	*Referee
	unkept
	alike func(asked, move match.Move) bool
}

// Teach starts a lesson after so many of a game's moves. Its last step also takes any move that is alike to the one asked for.
func Teach(game match.Game, skip int, alike func(asked, move match.Move) bool) *Lesson {
	game.Seek(skip)
	l := &Lesson{alike: alike}
	l.Referee = newReferee(game, l)
	return l
}

// Asked is the move that the lesson asks for now. There is none once it is over.
func (l *Lesson) Asked() match.Move { return l.game.MoveAt(l.played()) }

// Accepts reports whether a move does what the lesson asks.
func (l *Lesson) Accepts(move match.Move) bool {
	_, left := l.game.Position()
	return left > 0 && move == l.Asked() || left == 1 && l.alike(l.Asked(), move)
}

func (l *Lesson) accept(_ *Referee, move match.Move) error {
	if !l.Accepts(move) {
		return ErrNotAsked
	}
	return nil
}

func (l *Lesson) search(*Referee) match.Search {
	move := l.Asked()
	return func() (match.Move, bool) { return move, true }
}

func (l *Lesson) ended(*Referee) (Phase, bool) {
	_, left := l.game.Position()
	return Over, left == 0
}
