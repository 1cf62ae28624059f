package play

import (
	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/scenes"
)

// computerPause lets a person see whose move it is before a computer makes it.
const computerPause = 0.36

// thought is the search for a move that no person is to choose: a computer's, or one of an errand.
type thought struct {
	search match.Search
	submit func(match.Move) error
	found  bool
	move   match.Move
	pause  float64
}

// ready gives the search its share of the frame, and reports whether it is time to move.
func (t *thought) ready(stage *scenes.Stage, seconds float64) bool {
	if !t.found {
		stage.Work(t.step)
	}
	t.pause -= seconds
	return t.found && t.pause <= 0
}

func (t *thought) step() bool {
	t.move, t.found = t.search()
	return t.found
}

// think starts the search for a move that no person is to choose, and reports whether there is one.
func (s *Screen) think() bool {
	errand, phase := s.game.Errand(), s.referee.Phase()
	switch {
	case phase == referee.ComputerToMove:
		s.computer = &thought{search: s.referee.Think(), submit: s.referee.SubmitForComputer, pause: computerPause}
	case phase == referee.PersonToMove && errand != nil && s.onErrand:
		s.computer = &thought{search: errand, submit: s.referee.SubmitOnward}
	case phase == referee.PersonToMove && errand != nil:
		s.computer = &thought{search: errand, submit: s.referee.Submit}
	}
	s.onErrand = phase == referee.PersonToMove && errand != nil
	return s.computer != nil
}

func (s *Screen) updateThought(seconds float64) {
	t := s.computer
	if t == nil || !t.ready(s.Stage, seconds*s.Root.Pace) {
		return
	}
	s.computer = nil
	if t.move != nil && s.report(t.move, t.submit(t.move)) {
		return
	}
	if s.onErrand {
		s.game.CancelErrand()
		s.replan()
	}
}

func (s *Screen) replan() {
	s.progress, s.computer = catchingUp, nil
	s.settle()
}
