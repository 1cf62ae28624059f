package solver

import "pyramids/rules/solitaire"

const (
	// spreadNodeWork is what a node of a spread stock costs, in ordinary nodes.
	spreadNodeWork = 4
	// mostSpreadEntries caps the memory of lost nodes.
	mostSpreadEntries = 400_000
)

// spreadFrame is a node on the search's path. Its moves are pending[first:end], and those before next are tried.
type spreadFrame struct {
	spreadNode
	first, next, end int
}

// spreadKey is a node but for its redeals.
type spreadKey struct {
	columns [3]column
	rest    uint64
}

// spreadSearch is a depth-first search for a spread stock. Each redeal reorders that, so no moment is
// better than another, and draws and redeals are moves like the rest: removals of no cards, tried last.
type spreadSearch struct {
	verdict Verdict
	board   board
	path    []spreadFrame
	pending []removal
	// lost gives the most redeals with which a node is known to lose.
	lost  map[spreadKey]uint8
	bound bound
}

func (s *spreadSearch) start(position solitaire.State) {
	s.verdict = Unknown
	s.path, s.pending = s.path[:0], s.pending[:0]
	s.lost = map[spreadKey]uint8{}
	s.bound.reset()
	s.enter(spreadNodeOf(position, s.board.lay(position)))
	if s.verdict == Unknown && len(s.path) == 0 {
		s.verdict = Unwinnable
	}
}

func (s *spreadSearch) advance(budget int) int {
	for ; budget > 0 && s.verdict == Unknown; budget -= spreadNodeWork {
		f := &s.path[len(s.path)-1]
		if f.next == f.end {
			s.leave(f)
			continue
		}
		n, cards := f.spreadNode, s.pending[f.next].cards
		f.next++
		if cards == 0 {
			n.turn()
		} else {
			n.take(&s.board, cards)
		}
		budget -= s.enter(n)
	}
	return budget
}

func (n *spreadNode) key() spreadKey {
	return spreadKey{n.columns, uint64(n.left&pyramid)<<8 | uint64(n.draws)}
}

func (s *spreadSearch) enter(n spreadNode) (work int) {
	if n.left&s.board.goal == 0 {
		s.verdict = Winnable
		return 0
	}
	if redeals, known := s.lost[n.key()]; known && redeals >= n.redeals {
		return 0
	}
	perhaps, work := s.bound.allows(&s.board, n.left)
	if perhaps {
		first := len(s.pending)
		s.pending = s.appendMoves(s.pending, &n)
		s.path = append(s.path, spreadFrame{n, first, first, len(s.pending)})
	}
	return work
}

func (s *spreadSearch) appendMoves(list []removal, n *spreadNode) []removal {
	b, tops := &s.board, n.tops()
	exposed := b.exposed(n.left)
	// Taking a talon card changes the order after a redeal, so such cards are free only in the last pass.
	free := exposed
	if n.redeals == 0 {
		free |= tops
	}
	if pair := b.freePair(n.left, free); pair != 0 {
		return append(list, removal{cards: pair})
	}
	for kings := tops & b.talonKings; kings != 0; kings &= kings - 1 {
		list = append(list, removal{cards: kings.lowest()})
		if n.redeals == 0 { // with no redeal to come, taking a king only uncovers a card
			return list
		}
	}
	list = b.pairsAmong(list, node{left: n.left}, exposed|tops)
	if n.canTurn() {
		list = append(list, removal{})
	}
	return list
}

func (s *spreadSearch) leave(f *spreadFrame) {
	if len(s.lost) == mostSpreadEntries {
		s.lost = map[spreadKey]uint8{}
	}
	s.lost[f.key()] = f.redeals
	s.pending, s.path = s.pending[:f.first], s.path[:len(s.path)-1]
	if len(s.path) == 0 {
		s.verdict = Unwinnable
	}
}

func (s *spreadSearch) plan() plan {
	p := plan{freeKings: s.board.freeKings(false)}
	for _, f := range s.path {
		switch cards := s.pending[f.next-1].cards; {
		case cards != 0:
			p.moves = append(p.moves, s.board.move(cards))
		case f.draws > 0:
			p.moves = append(p.moves, solitaire.Move{Action: solitaire.Draw})
		default:
			p.moves = append(p.moves, solitaire.Move{Action: solitaire.Redeal})
		}
	}
	return p
}
