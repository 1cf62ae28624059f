package solver

import "pyramids/rules/solitaire"

// Verdict is what is known of a position.
type Verdict uint8

const (
	Unknown Verdict = iota
	Winnable
	Unwinnable
)

// Solver searches one position at a time. Its zero value is ready, and it reuses its memory.
type Solver struct {
	position solitaire.State
	verdict  Verdict
	decider  decider
	writing  bool
	writer   lineWriter
}

// Start begins on a position, and abandons any search under way.
func (s *Solver) Start(position solitaire.State) {
	s.position, s.verdict, s.writing = position, Unknown, false
	s.decider.start(position)
}

// Step does about a tenth of a millisecond's work. The verdict is Unknown until the search ends and any line is ready.
func (s *Solver) Step() Verdict {
	budget := s.decider.advance(stepWork)
	if s.decider.verdict() != Winnable {
		s.verdict = s.decider.verdict()
		return s.verdict
	}
	if !s.writing {
		s.writing = true
		s.writer.start(s.position, s.decider.plan())
	}
	s.writer.advance(budget)
	if s.writer.done {
		s.verdict = Winnable
	}
	return s.verdict
}

// Line is the winning moves once the verdict is Winnable, and empty if the game is already won.
// None of its draws can be left out, and it makes none from a position that can be won without.
// The caller owns the slice.
func (s *Solver) Line() []solitaire.Move {
	if s.verdict != Winnable {
		return nil
	}
	return append([]solitaire.Move(nil), s.writer.line...)
}

// Solve searches to the end, and gives a winning line if there is one.
func (s *Solver) Solve(position solitaire.State) ([]solitaire.Move, bool) {
	s.Start(position)
	for s.Step() == Unknown {
	}
	return s.Line(), s.verdict == Winnable
}
