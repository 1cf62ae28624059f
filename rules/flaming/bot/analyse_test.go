package bot

import (
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

func TestAnalyseListsEveryMoveBestFirst(t *testing.T) {
	all := dealtPositions(t)
	for i := 0; i < len(all); i += len(all) / 12 {
		s := all[i]
		judged := Analyse(actorView(s))
		if len(judged) != len(s.Moves()) {
			t.Fatalf("%d moves of %d in %s", len(judged), len(s.Moves()), rules.Encode(s))
		}
		for _, move := range s.Moves() {
			if !slices.ContainsFunc(judged, func(j Judgement) bool { return j.Move == move }) {
				t.Fatalf("%v is missing in %s", move, rules.Encode(s))
			}
		}
		above := 1.0
		for _, j := range judged {
			if j.Chance > above || j.Chance < 0 || j.AtLeast || j.Cost != LeastCost(actorView(s), j.Move) {
				t.Fatalf("%+v in %s", j, rules.Encode(s))
			}
			above = j.Chance
		}
		// A move has the same guesses alone as among the others.
		last := judged[len(judged)-1]
		if Chance(actorView(s), last.Move) != last.Chance {
			t.Fatalf("%+v depends on the other moves in %s", last, rules.Encode(s))
		}
	}
}

func TestTheCoachUsesTheViewAlone(t *testing.T) {
	const shown = `{"board":{"0,0":"r6","0,2":"b30","0,4":"g60"},"hands":[["r7","g40","y120"],`
	o := flaming.Options{Players: 2, Curse: true, FireDie: true}
	one := actorView(laidOut(t, o, shown+`["b2","g10"]],"piles":[["y4"],["m200"]]}`, "smoke"))
	other := actorView(laidOut(t, o, shown+`["r120","y1"]],"piles":[["b100"],["r2"]]}`, "explosion"))
	if !slices.Equal(Analyse(one), Analyse(other)) {
		t.Error("hidden tiles or dice changed the analysis")
	}
	for _, move := range one.Moves() {
		if !reflect.DeepEqual(WhyGood(one, move), WhyGood(other, move)) {
			t.Errorf("hidden tiles or dice changed the reason for %v", move)
		}
	}
}

func TestAnalyseIsCertainOfAWinAndSilentAfterIt(t *testing.T) {
	s := laidOut(t, flaming.DefaultOptions(), `{"board":{"0,0":"r60","0,2":"g40"},"hands":[["r10"],["b2"]]}`)
	judged := Analyse(actorView(s))
	if len(judged) != 1 || judged[0].Chance != 1 {
		t.Fatalf("%+v", judged)
	}
	won, _ := apply(t, s, judged[0].Move)
	if Analyse(actorView(won)) != nil || Analyse(s.View(1)) != nil {
		t.Error("judged moves for a seat that has none")
	}
}

func TestOnlyTheCostsThatAreOutOfReachAreMarked(t *testing.T) {
	data, err := os.ReadFile("testdata/tower-worst.json")
	if err != nil {
		t.Fatal(err)
	}
	var record struct{ Start json.RawMessage }
	if err := json.Unmarshal(data, &record); err != nil {
		t.Fatal(err)
	}
	view := actorView(laidOut(t, flaming.Options{Players: 2}, string(record.Start)))
	var all []Judgement
	for _, move := range view.Moves() {
		all = append(all, Judgement{Move: move})
	}
	findCosts(view, all, 1000)
	marked := 0
	for _, j := range all {
		if j.AtLeast {
			marked++
		} else if j.Cost != LeastCost(view, j.Move) {
			t.Errorf("%+v is not exact", j)
		}
	}
	if marked == 0 || marked == len(all) {
		t.Errorf("%d of %d are marked", marked, len(all))
	}
}
