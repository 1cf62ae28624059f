// Package lessons is the tutorials: records for the real rules to run, and the words that go with them.
package lessons

import (
	"fmt"
	"strings"

	"pyramids/internal/match"
	"pyramids/internal/settings"
	"pyramids/internal/text"
	"pyramids/scenes/kit/ui"
)

// Lesson is a short game with one right move at each step.
type Lesson struct {
	// Number is the lesson's place in stored progress, so it never changes.
	Number        int
	Title, Record string
	// Skip is how many of the record's moves are made before the lesson starts.
	Skip int
	// Words has one entry for each later move. It is empty for the teacher's.
	Words   []string
	Closing string
	// FreeEnd leaves the spot, or the direction, of a tile lesson's last move to the player.
	FreeEnd bool
}

// Game is the lesson's whole record, replayed. A scene rewinds it, and so has the right moves waiting to be redone.
func (l Lesson) Game() match.Game {
	game, err := match.Read(strings.NewReader(l.Record))
	if err != nil {
		panic(fmt.Sprintf("lesson %q: %v", l.Title, err))
	}
	return game
}

// Learnt reports whether the player has finished the lesson.
func (l Lesson) Learnt(s *settings.Settings) bool { return s.Learnt>>l.Number&1 != 0 }

// Run is a lesson being taken.
type Run struct {
	Lesson
	// Place is where it comes in its course, as "2 of 10".
	Place string
	// Onwards is the button at its end.
	Onwards ui.Button
	// Reword, if set, writes Place and Onwards again, in case the language has changed.
	Reword func()
}

// Heading names the lesson with its place.
func (r *Run) Heading() string { return text.T("Lesson {place}: {title}", r.Place, text.T(r.Title)) }

// Say is what to tell the player after so many moves, with any button.
func (r *Run) Say(played int) (string, []ui.Button) {
	if step := played - r.Skip; step < len(r.Words) {
		return text.T(r.Words[step]), nil
	}
	return text.T(r.Closing), []ui.Button{r.Onwards}
}

// Finish marks the lesson as learnt.
func (l Lesson) Finish(s *settings.Settings) { s.Learnt |= 1 << l.Number }
