package shortest

import (
	"slices"

	"pyramids/rules/solitaire"
)

// line is the moves from the start to a node. Nodes do not keep their steps, so each is found again.
func (s *Searcher) line(start position, end index) []solitaire.Move {
	var path []*node
	for i := end; i != none; i = s.table.at(i).parent {
		path = append(path, s.table.at(i))
	}
	slices.Reverse(path)

	line := s.board.appendFreeKings(nil, start.left)
	for i, to := range path[1:] {
		from := path[i]
		p := from.position()
		s.steps = s.board.steps(s.steps[:0], &p)
		made := slices.IndexFunc(s.steps, func(candidate step) bool {
			return candidate.left == to.left && candidate.moment == to.moment && from.moves+uint16(candidate.moves) == to.moves
		})
		line = s.board.appendMoves(line, p, s.steps[made])
	}
	return line
}

func (b *board) appendMoves(line []solitaire.Move, p position, made step) []solitaire.Move {
	for range made.turns {
		left := p.left
		switch b.turn(&p) {
		case takeKing:
			line = append(line, b.take(left&^p.left))
		case redeal:
			line = append(line, solitaire.Move{Action: solitaire.Redeal})
		default:
			line = append(line, solitaire.Move{Action: solitaire.Draw})
		}
	}
	if made.taken != 0 {
		line = append(line, b.take(made.taken))
	}
	return b.appendFreeKings(line, p.left&^made.taken)
}

func (b *board) appendFreeKings(line []solitaire.Move, left places) []solitaire.Move {
	for {
		king := b.freeKings(left).lowest()
		if king == 0 {
			return line
		}
		line = append(line, b.take(king))
		left &^= king
	}
}
