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
