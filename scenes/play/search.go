package play

import (
	"pyramids/internal/match"
	"pyramids/internal/seat"
)

// search is work that gets a share of each frame, and what follows it.
type search struct {
	step  func() (done bool)
	done  bool
	pause float64 // the least time before then, in seconds
	then  func()
}

// work runs the search in one of the screen's slots. Any change of position empties the slots, even in mid-step.
func (s *Screen) work(slot **search, seconds float64) {
	running := *slot
	if running == nil {
		return
	}
	running.done = running.done || s.Stage.Work(running.step)
	running.pause -= seconds
	if running.done && running.pause <= 0 && *slot == running {
		*slot = nil
		running.then()
	}
}

// Ponder works on a question of the player's, and then answers it, unless the position changes first.
func (s *Screen) Ponder(step func() (done bool), answer func()) {
	s.question = &search{step: step, then: answer}
}

// Pondering reports whether a question is still open.
func (s *Screen) Pondering() bool { return s.question != nil }

func moveSearch(find match.Search, pause float64, then func(match.Move)) *search {
	var move match.Move
	step := func() (found bool) {
		move, found = find()
		return found
	}
	return &search{step: step, pause: pause, then: func() { then(move) }}
}

// computerPause lets a person see whose move it is before a computer makes it.
const computerPause = 0.36

// startComputer reports whether a computer that thinks here is to move.
func (s *Screen) startComputer(phase seat.Phase) bool {
	computer := s.seat.Offers().Computer
	if phase == seat.Waiting && computer != nil {
		s.computer = moveSearch(computer.Think(), computerPause, computer.SendForComputer)
	}
	return s.computer != nil
}
