package solver

import (
	"slices"

	"pyramids/rules/solitaire"
)

// Line is the winning moves once the verdict is Winnable, and empty if the game is already won.
// The caller owns the slice.
func (s *Solver) Line() []solitaire.Move {
	if s.verdict != Winnable {
		return nil
	}
	var line []solitaire.Move
	position, path := s.position, s.path
	for legal := position.Moves(); len(legal) > 0; legal = position.Moves() {
		// The search leaves out kings, draws and redeals, so they are put back here.
		move := position.StockMove()
		if king := slices.IndexFunc(legal, takesKing); king >= 0 {
			move = legal[king]
		} else if len(path) > 0 && slices.Contains(legal, s.chosen(path[0])) {
			move, path = s.chosen(path[0]), path[1:]
		}
		line = append(line, move)
		position, _, _ = position.Apply(move)
	}
	return line
}

func takesKing(m solitaire.Move) bool { return m.High.Rank() == solitaire.King }

// chosen is the pair that the search last tried from a frame.
func (s *Solver) chosen(f frame) solitaire.Move {
	pair := s.pending[f.next-1].pair
	return solitaire.Take(s.board.cards[pair.first()], s.board.cards[pair.highest().first()])
}
