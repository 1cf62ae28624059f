package text

import (
	"testing"

	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

func TestMessages(t *testing.T) {
	for got, want := range map[string]string{
		T("{a} beat {b}, {a} says.", "{b}", "%s"):                    "{b} beat %s, {b} says.",
		N(1, "{who} has a tile.", "{who} has {n} tiles.", "Zoë"):     "Zoë has a tile.",
		N(0, "{n} tile for {who}.", "{n} tiles for {who}.", "{n}"):   "0 tiles for {n}.",
		List([]string{"a", "b", "c"}) + Join("", "!", "?") + Facts(): "a, b and c! ?",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheEnglishAgreesWithTheRules(t *testing.T) {
	for c := solitaire.Card(1); c <= solitaire.DeckSize; c++ {
		for reason := solitaire.AlreadyWon; reason <= solitaire.DrawnCardWaits; reason++ {
			o := solitaire.Objection{Reason: reason, Card: c, Move: solitaire.Move{Low: 1, High: c}}
			if CardObjection(o) != o.Err().Error() {
				t.Errorf("%q is not %q", CardObjection(o), o.Err())
			}
		}
	}
	for _, tile := range flaming.AllTiles() {
		for reason := flaming.GameOver; reason <= flaming.GroundCannotGrow; reason++ {
			o := flaming.Objection{Reason: reason, Move: flaming.Move{Tile: tile}}
			if TileObjection(o) != o.Err().Error() {
				t.Errorf("%q is not %q", TileObjection(o), o.Err())
			}
		}
	}
}
