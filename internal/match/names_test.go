package match

import (
	"strings"
	"testing"

	"pyramids/internal/text"
)

func TestNamesAreMadeFitToShowButKeptAsWritten(t *testing.T) {
	game, err := Read(strings.NewReader(`{"format": 1, "game": "flaming", "deal": 3, "rules": {"players": 6}, "seats": [
		{"name": "Ann"}, {"name": "\u202eAnn\u200b"}, {"name": "\u200b\u3164"}, {"name": "\u2069שרה\u202e"}, {"name": "שרה"},
		{"name": "` + strings.Repeat("कि", 13) + `"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	shown := []string{"Ann", "Ann 2", "Player 3", "\u2068שרה\u2069", "\u2068שרה 5\u2069", strings.Repeat("कि", 11) + "…"}
	results := Of(game).Result().Seats
	for i, p := range text.Players(Of(game).Players()) {
		if p.Name != shown[i] || results[i].Name != strings.Trim(shown[i], "\u2068\u2069") {
			t.Errorf("seat %d is shown as %+q and counted as %+q, want %+q", i, p.Name, results[i].Name, shown[i])
		}
	}
	if kept := game.Record().Seats[1].Name; kept != "\u202eAnn\u200b" {
		t.Errorf("the record now has %+q", kept)
	}
}
