package tables

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"
	"time"

	"pyramids/rules"
)

// stored is a log as databases hold it, so it must always open.
const stored = `[
	{"kind":"created","at":"2030-01-01T00:00:00Z","founding":{"game":"flaming","rules":{"players":2,"curse":true,"fireDie":false},
		"aids":"all","seconds":60,"host":"ann","seats":[{"colour":0},{"colour":1}]}},
	{"kind":"joined","at":"2030-01-01T00:00:00Z","player":"ann","name":"Ann"},
	{"kind":"joined","at":"2030-01-01T00:00:00Z","player":"bob","name":"Bob","seat":1},
	{"kind":"started","at":"2030-01-01T00:00:00Z","start":{"hands":[["y6","g40"],["r2","g20"]],"piles":[[],[]]}},
	{"kind":"moved","at":"2030-01-01T00:00:10Z","move":"y6@0,0"}
]`

func storedLog(t *testing.T) (log []Entry) {
	if err := json.Unmarshal([]byte(stored), &log); err != nil {
		t.Fatal(err)
	}
	return log
}

func TestLeavingAndComingBackWinsNoTime(t *testing.T) {
	log := storedLog(t)
	moved := log[len(log)-1].At
	later := moved.Add(50 * time.Second)
	table, err := Fold(append(log, Entry{Kind: Left, At: later, Player: "bob", Seat: 1}, Entry{Kind: Returned, At: later, Player: "bob", Seat: 1}))
	if err != nil {
		t.Fatal(err)
	}
	if duty, due := table.Due(time.Time{}); !due || duty != (Duty{moved.Add(time.Minute + moveTime), Think, rules.Adept, true}) || table.Actor() != 1 {
		t.Error(duty, due)
	}
}

func TestAnEntryThatDoesNotFollowIsAnError(t *testing.T) {
	log := storedLog(t)
	for _, damaged := range [][]Entry{
		log[1:], {{Kind: Created}}, {log[0], log[0]}, {log[0], log[4]}, {log[0], {Kind: Started}},
		{log[0], {Kind: Joined, Seat: 2}}, {log[0], {Kind: "danced"}}, append(slices.Clone(log), log[4]),
	} {
		if _, err := Fold(damaged); !errors.Is(err, ErrDamaged) {
			t.Error(damaged, err)
		}
	}
}
