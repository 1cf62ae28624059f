package compat

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pyramids/internal/share"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

func TestADealNumberKeepsItsDeck(t *testing.T) {
	forEachSample(t, "decks", func(t *testing.T, released sample) {
		printed := run(t, nil, "deal", fmt.Sprint(released.Deal))
		if printed != released.Printed {
			t.Errorf("got %q, released %q", printed, released.Printed)
		}
	})
}

func TestADealNumberKeepsItsTiles(t *testing.T) {
	forEachSample(t, "tiles", checkReplay)
}

func TestADealNumberKeepsItsRolls(t *testing.T) {
	forEachSample(t, "rolls", func(t *testing.T, released sample) {
		game := open(t, released.Record).(*flaming.Game)
		var rolls []string
		for move := range game.Played() {
			for _, event := range game.Events(move) {
				if event.Kind == flaming.Rolled {
					rolls = append(rolls, event.Face.String())
				}
			}
		}
		if !slices.Equal(rolls, released.Rolls) {
			t.Errorf("got %v, released %v", rolls, released.Rolls)
		}
	})
}

func TestADateKeepsItsDailyDeal(t *testing.T) {
	forEachSample(t, "daily", func(t *testing.T, released sample) {
		date, err := time.Parse(time.DateOnly, released.Name)
		if err != nil {
			t.Fatal(err)
		}
		dealer := solver.NewDailyDealer(date.Year(), int(date.Month()), date.Day())
		deal, found := dealer.Step()
		for !found {
			deal, found = dealer.Step()
		}
		if int(deal) != released.Deal {
			t.Errorf("got deal %d, released %d", deal, released.Deal)
		}
	})
}

func TestReplayKeepsEveryField(t *testing.T) {
	forEachSample(t, "positions", checkReplay)
}

func checkReplay(t *testing.T, released sample) {
	printed := run(t, released.Record, "replay")
	if strings.Count(printed, "\n") != 1 {
		t.Errorf("the answer is not one line: %q", printed)
	}
	checkKept(t, released.Position, []byte(printed))
}

func TestAReleasedCodeHoldsTheSameRecord(t *testing.T) {
	forEachSample(t, "codes", func(t *testing.T, released sample) {
		checkCode(t, released.Record, released.Code)
	})
}

// A new code need not match the released one letter for letter, as it may hold new fields.
func TestANewCodeHoldsAllOfAReleasedRecord(t *testing.T) {
	forEachSample(t, "codes", func(t *testing.T, released sample) {
		code := share.Code(open(t, released.Record).Record())
		checkCode(t, released.Record, code)
	})
}

func checkCode(t *testing.T, released json.RawMessage, code string) {
	t.Helper()
	game, err := share.Parse([]byte(code), solitaire.DefaultOptions())
	if err != nil {
		t.Fatal(err)
	}
	checkKept(t, released, rules.Encode(game.Record()))
}

func TestARewrittenRecordKeepsEveryField(t *testing.T) {
	for _, file := range []string{"codes", "tiles", "rolls"} {
		t.Run(file, func(t *testing.T) {
			forEachSample(t, file, func(t *testing.T, released sample) {
				checkKept(t, released.Record, rules.Encode(open(t, released.Record).Record()))
			})
		})
	}
}

func TestATypedRecordKeepsItsDefaultsAndSpelling(t *testing.T) {
	forEachSample(t, "rewritten", func(t *testing.T, released sample) {
		checkKept(t, released.Rewritten, rules.Encode(open(t, released.Record).Record()))
	})
}
