package shortest

import (
	"cmp"
	"errors"
	"runtime"

	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// ErrTooLarge says that a search was stopped at its limit of memory.
var ErrTooLarge = errors.New("the shortest line would need more than 512 MB to find") // English: only the command line meets it

const (
	// memoryLimit leaves some of the 512 MB for the solver, and for the runtime's own records.
	memoryLimit = 450 << 20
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
	solver solver.Solver
}

// Solve gives a winning line with the fewest moves, if the position can be won.
// A pair, a king, a draw and a redeal each count as one. The only error is ErrTooLarge.
func (s *Searcher) Solve(position solitaire.State) (line []solitaire.Move, winnable bool, err error) {
	if s.isLost(position) {
		return nil, false, nil
	}
	return s.find(position)
}

// find is Solve without the solver's help.
func (s *Searcher) find(state solitaire.State) (line []solitaire.Move, winnable bool, err error) {
	s.memory.limit = cmp.Or(s.memory.limit, memoryLimit)
	defer s.trim()
	start := s.board.lay(state)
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
		s.solver = solver.Solver{}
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
	won, fits := s.visit(&p, none, moves, moves)
	for length := moves; won == none && fits && s.queue.size > 0; {
		next := s.queue.pop(length)
		if next == nil {
			length++
			continue
		}
		won, fits = s.consider(next, length)
	}
	if !fits {
		return none, ErrTooLarge
	}
	return won, nil
}

// consider visits an entry, unless it is dominated, or the slower bound shows that its turn has not yet come.
func (s *Searcher) consider(next *entry, length int) (won index, fits bool) {
	parent := next.parent
	moves := length - int(next.remaining)
	p := s.board.after(s.table.at(parent), next.left, next.moment)
	if s.table.hasBetter(&s.board, &p, moves) {
		return none, true
	}
	if s.board.stock.HasDrawnCard() {
		remaining := s.bound.movesWithRedeal(&s.board, &p)
		if moves+remaining > length {
			return none, s.enqueue(&p, parent, moves, remaining)
		}
	}
	return s.visit(&p, parent, moves, length)
}

// visit makes a position a node, and queues its steps unless it is won.
func (s *Searcher) visit(p *position, parent index, moves, length int) (won index, fits bool) {
	i := s.table.add(p, moves, parent, &s.memory)
	if i == none || p.left&s.board.goal == 0 {
		return i, i != none
	}
	from := s.table.at(i)
	s.steps = s.board.steps(s.steps[:0], p)
	for k := range s.steps {
		made := &s.steps[k]
		next := s.board.after(from, made.left, made.moment)
		reached := moves + int(made.moves)
		// No win through a step is shorter than the shortest through the node that it is made from.
		remaining := max(s.bound.moves(&s.board, &next), length-reached)
		if !s.enqueue(&next, i, reached, remaining) {
			return none, false
		}
	}
	return none, true
}

// enqueue queues a position, unless it is known to be lost. It reports false if there is no room.
func (s *Searcher) enqueue(p *position, parent index, moves, remaining int) bool {
	if remaining == impossible {
		return true
	}
	queued := s.queue.push(moves+remaining, &s.memory)
	if queued == nil {
		return false
	}
	queued.left = p.left
	queued.parent = parent
	queued.moment = p.moment
	queued.remaining = uint8(remaining)
	return true
}
