package play

import (
	"pyramids/internal/match"
	"pyramids/scenes"
)

// computerPause lets a person see whose move it is before a computer makes it.
const computerPause = 0.55

// thought is a computer's search for its move.
type thought struct {
	search match.Search
	move   match.Move // once it is found
	pause  float64
}

// ready gives the search its share of the frame, and reports whether it is time to move.
func (t *thought) ready(stage *scenes.Stage, seconds float64) bool {
	if t.move == nil {
		stage.Work(t.step)
	}
	t.pause -= seconds
	return t.move != nil && t.pause <= 0
}

func (t *thought) step() bool {
	move, chosen := t.search()
	if chosen {
		t.move = move
	}
	return chosen
}
