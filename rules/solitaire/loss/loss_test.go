package loss_test

import (
	"testing"

	"pyramids/internal/testing/losstest"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/loss"
)

func TestReasonsAreTrueAfterTheLosingMoveAndNotBefore(t *testing.T) {
	rules := []solitaire.Options{
		{Win: solitaire.Classic, Cover: true},
		{Variant: solitaire.Apophis, Win: solitaire.Relaxed},
		{Variant: solitaire.Tut, Win: solitaire.Relaxed, Redeals: 2, Cover: true},
	}
	for _, variant := range solitaire.Variants() {
		rules = append(rules, variant.Options())
	}
	const each = 5
	kinds := map[loss.Kind]int{}
	for _, o := range rules {
		games := 0
		for lost := range losstest.Losses(o, 1) {
			reason, found, _ := losstest.Explain(lost.After)
			kinds[reason.Kind]++
			if found {
				if err := lost.Confirm(reason); err != nil {
					t.Errorf("%+v, deal %d: %v", o, lost.Game.Deal, err)
				}
				if losstest.Check(lost.Before, reason) == nil {
					t.Errorf("%+v, deal %d: the check accepts %+v of a game that can be won", o, lost.Game.Deal, reason)
				}
			}
			if games++; games == each {
				break
			}
		}
	}
	if kinds[0] > len(rules)*each*3/10 || kinds[loss.Shortage]*kinds[loss.Deadlock]*kinds[loss.Tangle]*kinds[loss.TooLate] == 0 {
		t.Errorf("by kind: %v", kinds)
	}
}
