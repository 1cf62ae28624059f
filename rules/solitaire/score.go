package solitaire

import (
	"math/bits"
	"slices"
)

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

// OpenRows is those whose points are still to be had.
func (v View) OpenRows() []Row {
	emptied := func(row Row) bool { return row.Places&v.FaceDown == 0 && v.inRow(row) == nil }
	return slices.DeleteFunc(slices.Clone(v.Layout.Rows), emptied)
}

// NextRow is the cards of the open row that lies lowest, and its points. There are none once the pyramids are gone.
func (v View) NextRow() (cards []Card, points int) {
	for _, row := range v.Layout.Rows {
		if left := v.inRow(row); left != nil && (cards == nil || row.Points < points) {
			cards, points = left, row.Points
		}
	}
	return cards, points
}

// inRow leaves out the face-down cards.
func (v View) inRow(row Row) (cards []Card) {
	for place, c := range v.Table {
		if row.Places>>place&1 != 0 && c != NoCard {
			cards = append(cards, c)
		}
	}
	return cards
}

// WinsScoreApart reports whether two wins can have different scores. They cannot if a win takes every card.
func (o Options) WinsScoreApart() bool { return !o.ClearsEveryCard() }
