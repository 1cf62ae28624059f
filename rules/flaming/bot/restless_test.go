package bot

import (
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Without restless moves, Adepts pass the same tiles round for ever on these deals.
func TestEndlessGamesEnd(t *testing.T) {
	for _, deal := range []rules.Deal{11851, 12679, 16137, 21555} {
		s := flaming.NewGame(deal, flaming.DefaultOptions()).Now()
		for moves := 0; s.Winner() == rules.NoSeat; moves++ {
			if moves == 1500 {
				t.Fatalf("deal %v does not end", deal)
			}
			s, _ = apply(t, s, Choose(actorView(s), rules.Adept))
		}
	}
}
