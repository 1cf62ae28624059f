package tiles_test

import (
	"strings"
	"testing"

	"pyramids/internal/journey"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/scenes/play"
)

func TestAMissNamesTheRivalAndKeepsToThePlayersHand(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.OpenLevel(journey.Bank(1, rules.Flaming)[5])
	p.PlayTiles("b4@1,3")
	if p.Await("Show why"); !strings.Contains(note(p), "lets Imhotep play") {
		t.Error(note(p))
	}
	p.Tap("Show why")
	study := p.Stage.Top().(*play.Screen)
	p.Until("the rival's turn", func() bool { return study.Settled() && study.View().Played == 1 })
	if view := study.View().Tiles; view.Actor() != 1 || view.Seat != 0 {
		t.Errorf("seat %d is to move, and seat %d has the tray", view.Actor(), view.Seat)
	}
}

func TestAPuzzleSpeaksOfTheOtherSideOnlyIfThatHasASay(t *testing.T) {
	// An escape, a wreck, a Curse, a win in one turn, an escape and a trap.
	for i, defended := range []bool{false, false, true, false, false, true} {
		p := playtest.New(playtest.Sizes[0], playtest.Mouse)
		p.OpenLevel(journey.Bank(1, rules.Flaming)[i])
		said := p.Stage.Top().(*play.Screen).Table().Describe()
		if !strings.Contains(said, "Previews are off") || strings.Contains(said, "plays perfectly") != defended {
			t.Errorf("puzzle %d: %s", i+1, said)
		}
	}
}
