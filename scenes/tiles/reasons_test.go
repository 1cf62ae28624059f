package tiles

import (
	"strings"
	"testing"

	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

func TestEveryReasonHasWordsOfItsOwn(t *testing.T) {
	game := players{{Name: "Ann"}, {Name: "Bo"}}
	said := map[string]bool{"": true}
	if words := game.reason(bot.Reason{}) + game.fault(bot.Reason{}); words != "" {
		t.Errorf("no reason is worded %q", words)
	}
	for kind := bot.ReasonWins; kind <= bot.ReasonRivalHeld; kind++ {
		word := game.reason
		if kind >= bot.ReasonMissesWin {
			word = game.fault
		}
		words := word(bot.Reason{Kind: kind, Tile: flaming.AllTiles()[0], Seat: 1, Count: 2})
		if said[words] || strings.ContainsAny(words, "{}") {
			t.Errorf("kind %d is worded %q", kind, words)
		}
		said[words] = true
	}
}

func TestAForecastNeverClaimsCertainty(t *testing.T) {
	seats := players{{Name: "Ann"}, {Name: "Bo"}}
	for want, r := range map[string]bot.Reason{
		"Your move lets Bo go out next turn almost always; the other, almost never.":                 {Kind: bot.ReasonLetsOut, Seat: 1, Turns: 1, Played: 100},
		"The other move lets you go out within 2 turns almost always; yours, about 40% of the time.": {Kind: bot.ReasonDelaysWin, Turns: 2, Played: 40, Better: 99},
	} {
		if said := seats.fault(r); said != want {
			t.Errorf("said %q, want %q", said, want)
		}
	}
}
