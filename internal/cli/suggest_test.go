package cli

import (
	"strings"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
	"pyramids/rules/solitaire"
)

const lastTile = `{"format":1,"game":"flaming","start":{"board":{"0,0":"r60","0,2":"g40"},"hands":[["r10"],["b2"]]}`

func TestSuggestForTheTileGame(t *testing.T) {
	if got := run(lastTile+`}`+lastTile+`,"moves":["r10@1,1"]}`, "suggest"); got.out != "r10@1,1\nnone\n" {
		t.Errorf("%+v", got)
	}
	game := flaming.NewGame(5, flaming.DefaultOptions())
	for args, level := range map[string]rules.Level{
		"suggest": rules.Master, "suggest --level Adept": rules.Adept, "suggest - --level=novice": rules.Novice,
		"suggest --level builder": rules.Builder, "suggest --level ARCHITECT": rules.Architect, "suggest --level vizier": rules.Vizier,
	} {
		want := bot.Choose(game.Now().View(0), level).String() + "\n"
		if got := run(string(rules.Encode(game.Record())), strings.Fields(args)...); got.out != want {
			t.Errorf("%s: %+v, want %s", args, got, want)
		}
	}
	converse(t, "suggest", lastTile+`}`, "r10@1,1")
}

func TestSuggestForSolitaire(t *testing.T) {
	for deal := rules.Deal(1); deal <= 12; deal++ {
		game := solitaire.NewGame(deal, solitaire.DefaultOptions())
		verdict := strings.Fields(run(deal.String(), "solve").out)
		record, want := game.Record(), "none"
		if len(verdict) > 1 {
			want = verdict[1]
		}
		if got := run(string(rules.Encode(record)), "suggest"); got.out != want+"\n" {
			t.Errorf("deal %v: %+v, want %s", deal, got, want)
		}
		record.Moves = verdict[1:]
		if got := run(string(rules.Encode(record)), "suggest"); got.out != "none\n" {
			t.Errorf("deal %v, played out: %+v", deal, got)
		}
	}
}

func TestSuggestRefusals(t *testing.T) {
	for _, level := range []string{"human", "wizard", ""} {
		if got := run(dealOne, "suggest", "--level", level); got.status != 2 || !strings.Contains(got.err, "not one of novice, adept, builder, architect, vizier, master") {
			t.Errorf("%q: %+v", level, got)
		}
	}
	if got := run(lastTile+`,"moves":["left"]}`, "suggest"); got.status != 1 || !strings.Contains(got.err, "record 1: move 1") {
		t.Errorf("%+v", got)
	}
}

func TestSuggestTakesDecksAmongRecords(t *testing.T) {
	const recordTwo = `{"format":1,"game":"solitaire","rules":{"win":"all"},"id":"}","deal":2}`
	want := run(recordTwo, "suggest").out
	got := run("2\n"+recordTwo+"\r\n"+asPyramid(deckTwo)+" "+recordTwo+recordTwo+"\nms2\nJx", "suggest")
	if got.out != strings.Repeat(want, 6) || !strings.Contains(got.err, `line 15: "Jx"`) {
		t.Errorf("%+v", got)
	}
	converse(t, "suggest", "2", want)
	converse(t, "suggest", asPyramid(deckTwo), want)
}

func TestSuggestAppliesRuleFlagsToDecksAlone(t *testing.T) {
	got := run("2\n"+`{"format":1,"game":"solitaire","deal":2}`, "suggest", "--variant", "pharaohs")
	if got.out != "none\n"+run("", "suggest", "2").out || strings.HasSuffix(got.out, "\nnone\n") {
		t.Errorf("%+v", got)
	}
}
