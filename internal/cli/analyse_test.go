package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming/bot"
)

func TestAnalyseAWinAndAFinishedGame(t *testing.T) {
	const win = `{"moves":[{"move":"r10@1,1","cost":0,"chance":1}]}`
	got := run(lastTile+`}`+lastTile+`,"moves":["r10@1,1"]}`, "Analyse")
	if got.status != 0 || got.out != win+"\n"+`{"moves":[]}`+"\n" {
		t.Errorf("%+v", got)
	}
	converse(t, "analyse", lastTile+`}`, win)
}

func TestAnalyseMarksOnlyTheMovesThatRoll(t *testing.T) {
	const record = `{"format":1,"game":"flaming","rules":{"fireDie":true},
		"start":{"board":{"0,0":"r6","0,2":"b30"},"hands":[["r7","b10"],["y4","g2"]]}}`
	got := run(record, "analyse")
	var a analysis
	err := json.Unmarshal([]byte(got.out), &a)
	if err != nil || len(a.Moves) != 2 || strings.Count(got.out, `"roll"`) != 1 {
		t.Fatalf("%+v: %v", got, err)
	}
	for _, m := range a.Moves {
		if m.Roll != (m.Move == "r7@1,1") {
			t.Errorf("%+v", m)
		}
	}
}

func TestAnalyseMarksALowerBound(t *testing.T) {
	got := string(rules.Encode(analysisOf([]bot.Judgement{{Cost: bot.Cost{Tiles: 9}, AtLeast: true}, {}})))
	if !strings.Contains(got, `"cost":9,"atLeast":true`) || strings.Count(got, "atLeast") != 1 {
		t.Error(got)
	}
}

func TestAnalyseRefusals(t *testing.T) {
	got := run(lastTile+`}`+dealOne, "analyse")
	if got.status != 1 || strings.Count(got.out, "\n") != 1 || !strings.Contains(got.err, "record 2: analyse is for the tile game") {
		t.Errorf("%+v", got)
	}
	got = run("", "analyse", "one", "two")
	if got.status != 2 {
		t.Errorf("%+v", got)
	}
}
