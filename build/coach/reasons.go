package main

import (
	"errors"
	"fmt"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

// reasons reviews the first seat of games between equals, at each level in turn (eight deals each), and lists its bad moves.
func reasons(s sample) error {
	var named, explained int
	levels := rules.Computers()
	for deal := s.firstDeal; deal < s.firstDeal+s.games; deal++ {
		game := s.kept(fmt.Sprint("reviewed-", deal), func() *flaming.Game {
			return playOn(flaming.NewGame(rules.Deal(deal), measuredTable(deal)), levels[deal/8%len(levels)])
		})
		r := bot.NewReview(game, []rules.Seat{0})
		for !r.Step() {
		}
		for _, p := range r.TurningPoints(0) {
			if p.Luck {
				continue
			}
			named++
			if p.Reason.Kind != bot.NoReason {
				explained++
			}
			fmt.Printf("deal %d, move %d: %v (%.2f) for %v (%.2f): %+v\n", deal, p.Index+1, p.Played, p.After, p.Line, p.Before, p.Reason)
		}
	}
	fmt.Printf("%d of %d bad moves have a reason (%.1f%%)\n", explained, named, 100*float64(explained)/float64(named))
	if named == 0 || 100*explained < 90*named {
		return errors.New("wanted at least 90%")
	}
	return nil
}
