package stats

import (
	"testing"

	"pyramids/rules/solitaire"
)

func TestOnlyRulesWhoseWinsScoreApartHaveABestScore(t *testing.T) {
	relaxedPharaohs := solitaire.Options{Variant: solitaire.Pharaohs, Win: solitaire.Relaxed}
	for options, want := range map[solitaire.Options]int{solitaire.DefaultOptions(): 0, relaxedPharaohs: 0, solitaire.Arcade.Options(): 1200} {
		results := []Result{{ID: "a", Cards: &Cards{Kind: Kind{Options: options}, Won: true, Score: 1200}}}
		if best := Summarise(results).ByKind[0].BestScore; best != want {
			t.Errorf("%+v has the best score %d", options, best)
		}
	}
}
