package solitaire

import "math/bits"

// RemovalPoints is the score for a pair or a king.
const RemovalPoints = 5

// Score follows from the position, so undo takes it back.
func (s State) Score() int {
	halves := 0 // of a removal
	for gone := allPlaces &^ s.left; gone != 0; gone &= gone - 1 {
		halves++
		if s.deck[bits.TrailingZeros64(gone)].Rank() == King {
			halves++
		}
	}
	score := halves / 2 * RemovalPoints
	for _, row := range s.Layout().Rows {
		if s.left&row.Places == 0 {
			score += row.Points
		}
	}
	return score
}

// emptiedRows is those that hold no card now, and held one of some places that have just been cleared.
func (s State) emptiedRows(cleared uint64) (rows []Row) {
	for _, row := range s.Layout().Rows {
		if row.Places&cleared != 0 && s.left&row.Places == 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

// WinsScoreApart reports whether two wins can have different scores. They cannot if a win takes every card.
func (o Options) WinsScoreApart() bool { return !o.ClearsEveryCard() }
