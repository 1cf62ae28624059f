package solver

import "pyramids/rules/solitaire"

// stepWork is about how many nodes one step looks at.
const stepWork = 1500

// frame is a node on the search's path. Its removals are pending[first:end], and those before next are tried.
type frame struct {
	node
	first, next, end int
}

// removalSearch is a depth-first search over removals, for any game in which the talon keeps its order.
type removalSearch struct {
	verdict Verdict
	board   board
	// hand is set while the search is for a win with no draw.
	hand    *hand
	path    []frame
	pending []removal
	table   table
	bound   bound
}

func (s *removalSearch) start(position solitaire.State) {
	s.bound.reset()
	s.startAt(s.board.lay(position), nil)
}

// startAt begins on a node of the board that is already laid.
func (s *removalSearch) startAt(n node, h *hand) {
	s.verdict, s.hand = Unknown, h
	s.path, s.pending = s.path[:0], s.pending[:0]
	s.table.reset(!s.board.earlierDominates)
	if !s.board.nesting || s.board.talonNests(n.left) {
		s.enter(n)
	}
	if s.verdict == Unknown && len(s.path) == 0 {
		s.verdict = Unwinnable
	}
}

// advance looks at about as many nodes as the budget allows, and gives what is left of it.
func (s *removalSearch) advance(budget int) int {
	for ; budget > 0 && s.verdict == Unknown && len(s.path) > 0; budget-- {
		f := &s.path[len(s.path)-1]
		if f.next == f.end {
			s.leave(f)
			continue
		}
		r := s.pending[f.next]
		f.next++
		n := s.board.take(f.node, r.cards, r.when)
		if !s.board.nesting || s.board.talonCanClear(n, r.cards) {
			budget -= s.enter(n)
		}
	}
	return budget
}

// enter puts a node on the path unless it is plainly won or lost, and says how much extra work that took.
func (s *removalSearch) enter(n node) (work int) {
	if s.board.won(n) {
		s.verdict = Winnable
		return 0
	}
	if s.table.lost(s.simplest(n)) {
		return 0
	}
	perhaps := true
	if s.hand == nil {
		perhaps, work = s.bound.allows(&s.board, n.left)
	}
	if perhaps {
		first := len(s.pending)
		s.pending = s.appendRemovals(s.pending, n)
		s.path = append(s.path, frame{n, first, first, len(s.pending)})
	}
	return work
}

func (s *removalSearch) appendRemovals(list []removal, n node) []removal {
	switch b := &s.board; {
	case s.hand != nil:
		return b.removalsInHand(list, n, s.hand.playable(n.left))
	case b.stock == solitaire.NoStock:
		return b.removalsInHand(list, n, 0)
	case b.stock == solitaire.Threes:
		return b.removalsInThrees(list, n)
	default:
		return b.removalsOneByOne(list, n)
	}
}

// simplest is the one node that the table keeps for all those that draws and redeals can turn into each other.
func (s *removalSearch) simplest(n node) node {
	b := &s.board
	if b.stock != solitaire.Threes {
		if b.unlimited() {
			n.now = 0
		}
		return n
	}
	talon := n.left &^ pyramid
	waste := talon & n.now.behind()
	if b.unlimited() && (waste.count()%3 == 0 || waste == talon) {
		waste = 0
	}
	return node{n.left, n.now.pass() + moment(waste.count())}
}

// leave takes the last frame, all of whose removals lose, off the path.
func (s *removalSearch) leave(f *frame) {
	s.table.markLost(s.simplest(f.node))
	s.pending, s.path = s.pending[:f.first], s.path[:len(s.path)-1]
	if len(s.path) == 0 {
		s.verdict = Unwinnable
	}
}

// plan is the removals that won.
func (s *removalSearch) plan() plan {
	p := plan{freeKings: s.board.freeKings(s.hand != nil)}
	for _, f := range s.path {
		p.moves = append(p.moves, s.board.move(s.pending[f.next-1].cards))
	}
	return p
}
