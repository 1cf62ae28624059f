package match

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pyramids/rules"
)

func TestOverLongTextIsShortenedAndTheGamePlaysTheSame(t *testing.T) {
	record, err := rules.ParseRecord([]byte(`{"format":1,"game":"flaming","rules":{"fireDie":true},"dice":["blaze"],"moves":["y1@1,1"],
		"start":{"board":{"0,0":"y6","0,2":"g40"},"hands":[["y1","r60"],["b2"]],"piles":[[],["b20"]]},
		"seats":[{"name":"Zoë","colour":3},{"colour":1,"level":"adept"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	usual, err := Open(record)
	if err != nil {
		t.Fatal(err)
	}
	long := strings.Repeat("ë", 100_000)
	record.ID, record.Daily, record.Grade, record.Seats[0].Name = long, long, rules.Grade(long), long
	record.Start = append([]byte(`{"note":"`+long+`",`), record.Start[1:]...)
	game, err := Open(record)
	if err != nil {
		t.Fatal(err)
	}
	saved := rules.Encode(game.Record())
	if len(saved) > 4000 || !utf8.ValidString(game.Noted().ID) || record.Seats[0].Name != long {
		t.Errorf("%d bytes; or a letter was cut, or the caller's record changed", len(saved))
	}
	again, err := Read(bytes.NewReader(saved))
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(Of(again).(Tiles).Now().Moves(), Of(usual).(Tiles).Now().Moves()) {
		t.Error("it plays differently")
	}
}
