package protocol

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

func TestAppendingNewsWritesWhatReflectionWould(t *testing.T) {
	game := flaming.NewGame(1, flaming.DefaultOptions())
	events, err := game.Play(game.Now().Moves()[0])
	if err != nil {
		t.Fatal(err)
	}
	name := `"<Zoë>\` + "\n"
	whole := reflect.ValueOf(News{
		Topic: TableTopic, Table: NewCode(), Phase: Playing, You: new(rules.Seat(1)), Seats: []Seat{{Name: name}}, Terms: &Terms{Seconds: 5},
		N: 1, Moves: rules.Strings(game.Played()), Events: [][]flaming.Event{events, events},
		From: new(game.After(0).View(1)), Position: new(game.Now().View(1)), Record: new(game.Record()),
		TimeLeft: new(1.25), HeldUp: true, Claim: &SeatClaim{Name: name}, Next: NewCode(), Race: &Race{Deal: 7}, Progress: &Progress{Length: 3},
	})
	random := rules.Random(1)
	for range 500 {
		news := News{Moves: []string{}}
		for i := range whole.NumField() {
			if whole.Field(i).IsZero() && whole.Type().Field(i).Tag.Get("json") != "-" {
				t.Fatal("the test lacks", whole.Type().Field(i).Name)
			}
			if random.Below(2) == 0 {
				reflect.ValueOf(&news).Elem().Field(i).Set(whole.Field(i))
			}
		}
		if got, want := news.AppendJSON(nil), rules.Encode(news); !bytes.Equal(got, want) {
			t.Fatalf("%s\nis not\n%s", got, want)
		}
	}
}

func TestARacersNewsReadsBack(t *testing.T) {
	o := solitaire.Options{Win: solitaire.Relaxed, Variant: solitaire.Tut, Unlimited: true}
	sent := News{Table: NewCode(), Moves: []string{}, Terms: &Terms{Rules: Rules{Cards: o}}, Race: &Race{Deal: 7}, Cards: rules.Encode(solitaire.NewGame(7, o).Now())}
	written := sent.AppendJSON(nil)
	var read News
	if err := json.Unmarshal(written, &read); err != nil || !reflect.DeepEqual(read, sent) || !bytes.Contains(written, []byte(`"position":{"pyramid":`)) {
		t.Errorf("%v: %s", err, written)
	}
}
