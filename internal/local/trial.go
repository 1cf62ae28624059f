package local

import "pyramids/internal/match"

// trial is the weighing of a game against a goal.
type trial struct {
	judging func() (match.Finding, bool) // until the position has been judged
	finding match.Finding
}

// Finding is how the try stood when it was last judged.
func (t *trial) Finding() match.Finding { return t.finding }

// weigh does a little of the search, and reports whether the finding is that of the position.
func (t *trial) weigh() bool {
	if t.judging != nil {
		if finding, done := t.judging(); done {
			t.judging, t.finding = nil, finding
		}
	}
	return t.judging == nil
}

// defends reports whether a defender has a move to show.
func (t *trial) defends(s *Seat) bool {
	return t.finding.Reply != nil && !s.isPerson(s.referee.Actor())
}
