package main

import (
	"fmt"
	"slices"

	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/dynasty"
)

func prove(runs []dynasty.Number, pyramids int) error {
	for _, run := range runs {
		for pyramid := 1; pyramid <= pyramids; pyramid++ {
			if deal := run.Deal(pyramid); !clearsWithOneRedeal(deal) {
				return fmt.Errorf("run %v, pyramid %d: deal %v cannot be cleared with one redeal", run, pyramid, deal)
			}
		}
	}
	fmt.Printf("Each of the first %d pyramids of %d runs can be cleared with one redeal.\n", pyramids, len(runs))
	return nil
}

func clearsWithOneRedeal(deal rules.Deal) bool {
	options := solitaire.Arcade.Options()
	options.Redeals = 1
	return clears(solitaire.Start(solitaire.Shuffle(deal), options), map[solitaire.State]bool{})
}

// clears is a plain search, which makes every move by the real rules. Its one shortcut is to take a king at once.
func clears(table solitaire.State, seen map[solitaire.State]bool) bool {
	if seen[table] {
		return false
	}
	seen[table] = true
	moves := table.Moves()
	if king := slices.IndexFunc(moves, func(m solitaire.Move) bool { return m.High.Rank() == solitaire.King }); king >= 0 {
		moves = moves[king : king+1]
	}
	for _, move := range moves {
		if next, _, err := table.Apply(move); err == nil && clears(next, seen) {
			return true
		}
	}
	return table.PyramidCleared()
}
