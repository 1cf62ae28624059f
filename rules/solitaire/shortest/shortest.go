// Package shortest finds a win in the fewest moves, for every solitaire variant, by an A* search.
package shortest

import (
	"cmp"
	"errors"
	"runtime"

	"pyramids/rules/solitaire"
)

// ErrTooLarge says that a search was stopped at its limit of memory.
var ErrTooLarge = errors.New("the shortest line would need more than 512 MB to find")

const (
	// memoryLimit leaves some of the 512 MB for the rest of a Searcher, and for the runtime's own records.
	memoryLimit = 470 << 20
	// keptBytes is the most memory that is held from one search to the next.
	keptBytes = 32 << 20
)

// Searcher searches one position at a time. Its zero value is ready, and it reuses its memory.
type Searcher struct {
	board  board
	bound  bound
	table  table
	queue  queue
	memory budget
	steps  []step
}

// Solve gives a winning line with the fewest moves, if the position can be won.
// A pair, a king, a draw and a redeal each count as one. The only error is ErrTooLarge.
func (s *Searcher) Solve(position solitaire.State) (line []solitaire.Move, winnable bool, err error) {
	s.memory.limit = cmp.Or(s.memory.limit, memoryLimit)
	defer s.trim()
	start := s.board.lay(position)
	s.bound.lay(&s.board, start.left)
	end, err := s.search(start)
	if end == none {
		return nil, false, err
	}
	return s.line(start, end), true, nil
}

// trim gives up the memory of a hard search. It is collected now, or the next search's would come on top of it.
func (s *Searcher) trim() {
	if s.memory.spent > keptBytes {
		s.table = table{}
		s.queue = queue{}
		s.memory.spent = 0
		runtime.GC()
	}
}

// search gives the won node with the fewest moves, or none.
func (s *Searcher) search(start position) (index, error) {
	s.queue.reset()
	if !s.table.reset(&s.memory) {
		return none, ErrTooLarge
	}
	p := start
	p.left = s.board.withoutFreeKings(start.left)
	moves := (start.left &^ p.left).count()
	length := moves
	parent := none
	for {
		if !s.table.hasBetter(&s.board, &p, moves) {
			i := s.table.add(&p, moves, parent, &s.memory)
			if i != none && p.left&s.board.goal == 0 {
				return i, nil
			}
			if i == none || !s.expand(i, &p, moves, length) {
				return none, ErrTooLarge
			}
		}
		if s.queue.size == 0 {
			return none, nil
		}
		next := s.queue.pop(length)
		for next == nil {
			length++
			next = s.queue.pop(length)
		}
		parent = next.parent
		moves = length - int(next.remaining)
		from := s.table.at(parent).position()
		p = s.board.after(&from, next.left, next.moment)
	}
}

// expand queues each step from a node, unless it is plainly lost. It reports false if there is no room.
func (s *Searcher) expand(i index, from *position, moves, length int) bool {
	s.steps = s.board.steps(s.steps[:0], *from)
	for k := range s.steps {
		made := &s.steps[k]
		p := s.board.after(from, made.left, made.moment)
		remaining := s.bound.moves(&s.board, &p)
		if remaining == impossible {
			continue
		}
		// No win through a step is shorter than the shortest through the node that it is made from.
		reached := moves + int(made.moves)
		remaining = max(remaining, length-reached)
		queued := s.queue.push(reached+remaining, &s.memory)
		if queued == nil {
			return false
		}
		queued.left = made.left
		queued.parent = i
		queued.moment = made.moment
		queued.remaining = uint8(remaining)
	}
	return true
}
