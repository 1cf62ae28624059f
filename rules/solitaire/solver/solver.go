// Package solver decides Pyramid Solitaire exactly, and finds, grades and reviews deals.
// Its searches advance in short steps, so that an interface can run them between frames.
package solver

import "pyramids/rules/solitaire"

// Verdict is what is known of a position.
type Verdict uint8

const (
	Unknown Verdict = iota
	Winnable
	Unwinnable
)

// stepWork is about how many nodes one Step looks at.
const stepWork = 1500

// frame is a node on the search's path. Its removals are pending[first:end], and those before next are tried.
type frame struct {
	node
	first, next, end int
}

// Solver searches one position at a time. Its zero value is ready, and it reuses its memory.
type Solver struct {
	position solitaire.State
	verdict  Verdict
	board    board
	path     []frame
	pending  []removal
	table    table
	bound    bound
}

// Start begins on a position, and abandons any search under way.
func (s *Solver) Start(position solitaire.State) {
	s.position, s.verdict, s.path, s.pending = position, Unknown, s.path[:0], s.pending[:0]
	s.table.reset()
	clear(s.bound.known[:])
	s.enter(s.board.lay(position))
	if s.verdict == Unknown && len(s.path) == 0 {
		s.verdict = Unwinnable
	}
}

// Step does about a tenth of a millisecond's work. The verdict is Unknown until the search ends.
func (s *Solver) Step() Verdict {
	for work := 0; work < stepWork && s.verdict == Unknown && len(s.path) > 0; work++ {
		f := &s.path[len(s.path)-1]
		if f.next == f.end {
			s.leave(f)
			continue
		}
		r := s.pending[f.next]
		f.next++
		work += s.enter(s.board.take(f.node, r.pair, r.when))
	}
	return s.verdict
}

// enter puts a node on the path unless it is plainly won or lost, and says how much extra work that took.
func (s *Solver) enter(n node) (work int) {
	if s.board.won(n) {
		s.verdict = Winnable
		return 0
	}
	if s.table.lost(n) || s.board.goal != pyramid && !s.board.talonNests(n.left) {
		return 0
	}
	perhaps, work := s.bound.allows(&s.board, n.left)
	if perhaps {
		first := len(s.pending)
		s.pending = s.board.removals(s.pending, n)
		s.path = append(s.path, frame{n, first, first, len(s.pending)})
	}
	return work
}

// leave takes the last frame, all of whose removals lose, off the path.
func (s *Solver) leave(f *frame) {
	s.table.markLost(f.node)
	s.pending, s.path = s.pending[:f.first], s.path[:len(s.path)-1]
	if len(s.path) == 0 {
		s.verdict = Unwinnable
	}
}

// Solve searches to the end, and gives a winning line if there is one.
func (s *Solver) Solve(position solitaire.State) ([]solitaire.Move, bool) {
	s.Start(position)
	for s.Step() == Unknown {
	}
	return s.Line(), s.verdict == Winnable
}
