package bot

import (
	"fmt"
	"hash/fnv"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// The sum is of the moves that the first release's Novice makes.
func TestNoviceNeverChanges(t *testing.T) {
	sum := fnv.New64a()
	for i, o := range everyOption() {
		for deal := range rules.Deal(10) {
			s := flaming.NewGame(rules.Deal(10*i+1)+deal, o).Now()
			for s.Winner() == rules.NoSeat {
				move := Choose(actorView(s), rules.Novice)
				_, _ = fmt.Fprintln(sum, move) // a hash cannot fail
				s, _ = apply(t, s, move)
			}
		}
	}
	if got := sum.Sum64(); got != 0xfa0f4fdec0098b71 {
		t.Errorf("%#x", got)
	}
}
