package protocol

import (
	"bytes"
	"reflect"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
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
		TimeLeft: new(1.25), HeldUp: true, Claim: &SeatClaim{Name: name}, Next: NewCode(),
	})
	random := rules.Random(1)
	for range 500 {
		news := News{Moves: []string{}}
		for i := range whole.NumField() {
			if whole.Field(i).IsZero() {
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
