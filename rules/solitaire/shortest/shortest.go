// Package shortest finds a win in the fewest moves, for every solitaire variant, by an A* search.
package shortest

import (
	"cmp"
	"errors"

	"pyramids/rules/solitaire"
)

// ErrTooLarge says that a search was stopped at its limit of memory.
var ErrTooLarge = errors.New("the shortest line would need more than 512 MB to find")

// tableLimit leaves some of the 512 MB for the rest of a Searcher, and for the runtime's own records.
const tableLimit = 480 << 20

// longestLine is more than any step can reach, and as much as a node can count.
const longestLine = 255

// Searcher searches one position at a time. Its zero value is ready, and it reuses its memory.
type Searcher struct {
	board board
	bound bound
	table table
	steps []step
	// queue is the nodes still to expand, newest first, by the fewest moves that a win through them could take.
	queue [longestLine + 1]index
	// limit takes the place of tableLimit in tests.
	limit int
}

// Solve gives a winning line with the fewest moves, if the position can be won.
// A pair, a king, a draw and a redeal each count as one. The only error is ErrTooLarge.
func (s *Searcher) Solve(position solitaire.State) (line []solitaire.Move, winnable bool, err error) {
	defer s.table.trim()
	start := s.board.lay(position)
	s.bound.lay(&s.board, start.left)
	end, err := s.search(start)
	if end == none {
		return nil, false, err
	}
	return s.line(start, end), true, nil
}

// search gives the won node with the fewest moves, or none.
func (s *Searcher) search(start position) (index, error) {
	clear(s.queue[:])
	first := step{position: start}
	first.left = s.board.withoutFreeKings(start.left)
	first.moves = uint8((start.left &^ first.left).count())
	if !s.table.reset(cmp.Or(s.limit, tableLimit)) || !s.reach(&first, none, 0, 0) {
		return none, ErrTooLarge
	}
	for length := range s.queue {
		for s.queue[length] != none {
			i := s.queue[length]
			n := s.table.at(i)
			s.queue[length] = n.nextQueued
			if n.nextInSlot == superseded {
				continue
			}
			if n.left&s.board.goal == 0 {
				return i, nil
			}
			s.steps = s.board.steps(s.steps[:0], n.position())
			for k := range s.steps {
				if !s.reach(&s.steps[k], i, int(n.moves), length) {
					return none, ErrTooLarge
				}
			}
		}
	}
	return none, nil
}

// reach queues the end of a step, unless it is lost or dominated. It reports false if there is no room.
// No win through it is shorter than the least length that its parent was queued by.
func (s *Searcher) reach(made *step, parent index, parentMoves, leastLength int) bool {
	moves := parentMoves + int(made.moves)
	length := max(leastLength, moves+s.bound.moves(&s.board, &made.position))
	if length > longestLine {
		return true
	}
	n := node{
		left: made.left, survived: made.survived, gap: made.gap, drawn: made.drawn, redeals: made.redeals,
		moves: uint8(moves), parent: parent, nextQueued: s.queue[length],
	}
	if !s.table.admits(&s.board, &n) {
		return true
	}
	s.queue[length] = s.table.add(&n)
	return s.queue[length] != none
}
